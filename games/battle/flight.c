#include "simulation.h"

static bool is_splintered(const struct ship *ship, const struct shot *shell)
{
    const struct vessel_rule *rule = rule_of(ship);
    if (rule->compartment_percent || shell->age < shell->life)
        return false;
    struct offset offset = offset_from(ship->place, ship->forward, place_of(shell->at));
    return magnitude(offset.ahead) <= (rule->half_length + SPLINTER_REACH) * SUBPIXELS &&
           magnitude(offset.to_starboard) <= (rule->half_beam + SPLINTER_REACH) * SUBPIXELS;
}

/* Returns whether an enemy's hull was there. */
static bool strike(struct battle *battle, const struct shot *shot)
{
    struct place place = place_of(shot->at);
    bool is_shell = shot->weapon == WEAPON_SHELL;
    struct ship *owner = &battle->ships[shot->owner];
    EACH_SHIP(battle, ship) {
        if (!is_enemy_of(owner, ship) || !is_near(ship->place, place, HALF_LENGTH + SPLINTER_REACH))
            continue;
        uint8_t compartment = compartment_at(ship, place);
        if (compartment == NO_COMPARTMENT && is_shell && is_splintered(ship, shot))
            compartment = COMPARTMENT_BOW;
        if (compartment == NO_COMPARTMENT)
            continue;
        owner->hits++;
        announce(battle, is_shell ? EVENT_KIND_SHELL_HIT : EVENT_KIND_TORPEDO_HIT, ship,
                 compartment, place);
        int32_t torpedo_damage =
            rule_of(ship)->compartment_percent ? TORPEDO_DAMAGE : UNARMOURED_TORPEDO_DAMAGE;
        ship_strike(battle, ship, compartment,
                    is_shell ? rule_of(owner)->shell_damage : torpedo_damage, shot->owner);
        return true;
    }
    return false;
}

/* A shell flies over everything until it comes down. Returns whether the shot goes on. */
static bool shot_move(struct battle *battle, struct shot *shot)
{
    shot->at.x += shot->velocity.x;
    shot->at.y += shot->velocity.y;
    bool is_spent = ++shot->age == shot->life;
    bool is_live = shot->weapon == WEAPON_SHELL ? shot->life - shot->age < SHELL_LOW_FRAMES
                                                : shot->age >= TORPEDO_ARMING_FRAMES;
    if (is_live && strike(battle, shot))
        return false;
    bool is_down = is_spent || shot->weapon == WEAPON_TORPEDO;
    if (is_down && battle->mission.is_on && depth_at(place_of(shot->at)) == DEPTH_LAND) {
        announce(battle, EVENT_KIND_HIT_LAND, &battle->ships[shot->owner], shot->weapon,
                 place_of(shot->at));
        return false;
    }
    if (is_spent && shot->weapon == WEAPON_SHELL)
        announce(battle, EVENT_KIND_SPLASHED, 0, 0, place_of(shot->at));
    return !is_spent;
}

void shots_move(struct battle *battle)
{
    LIST_POOL_EACH(&battle->shots, shot) {
        if (!shot_move(battle, shot))
            LIST_POOL_FREE(&battle->shots, shot);
    }
    LIST_POOL_RECYCLE(&battle->shots);
}
