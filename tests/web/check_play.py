"""Playing with keys, the mouse, fingers and a controller. A recording shows what the game got."""
import re
import unittest

from browser import ALT, CTRL, PHONE, PHONE_SIDEWAYS, wait_for
from pages import BUILD, TICKS_A_SECOND, PageTest, on_host, page, seat_lines

SCORES = "localStorage.getItem('dosbake/gallery.scores')"


def masks(game, *actions):
    header = "".join(path.read_text() for path in (BUILD / "generated" / game).glob("*.h"))
    return sum(int(re.search(rf"ACTION_{name.upper()} (0x[\dA-F]+)", header)[1], 16)
               for name in actions)


def first_hit():
    """The second of a seeded arcade game at which the computer first shoots, and where."""
    recording = on_host("gallery", "--mode arcade --seed 1 --autoplay --frames 600 "
                                   "--record /dev/stdout")
    frame, _, x, y = next(line for line in seat_lines(recording) if line[1])
    return frame / TICKS_A_SECOND, x, y


class Devices(PageTest):
    def actions_given(self, name):
        return [actions for _, actions, _, _ in seat_lines(self.stop_recording(name))]

    def is_in_play(self):
        return self.browser.value("document.body.classList.contains('in-play')")

    def test_keys_start_a_game_from_its_menu_and_go_by_their_place(self):
        browser = self.play("sopwith", "record=keys.rep")
        browser.run_for(1)
        for _screen in ("title", "campaign", "briefing"):
            self.assertFalse(self.is_in_play())
            browser.press("Enter")
            browser.run_for(1, 20)
        self.assertTrue(self.is_in_play())
        browser.key("KeyX", True, key="ч")
        browser.key("Space", True)
        browser.run_for(0.5)
        browser.key("KeyX", False, key="ч")
        browser.run_for(0.5)
        self.assertEqual(self.actions_given("keys.rep")[-2:],
                         [masks("sopwith", "throttle_up", "gun"), masks("sopwith", "gun")])

    def test_the_mouse_starts_a_game_and_aims_with_both_buttons(self):
        browser = self.play("battle", "record=mouse.rep")
        browser.run_for(1, 20)
        browser.click(browser.pixel(250, 111))
        browser.run_for(2, 20)
        self.assertTrue(self.is_in_play())
        for x, y, button in (0, 0, "left"), (200, 199, "right"):
            browser.click(browser.pixel(x, y), button)
            browser.run_for(0.2)
        clicks = [line[1:] for line in seat_lines(self.stop_recording("mouse.rep")) if line[1]]
        self.assertEqual(clicks[-2:], [(masks("battle", "aimed_guns"), 0, 0),
                                       (masks("battle", "aimed_torpedo"), 200, 199)])

    def test_two_fingers_steer_and_fire_and_nothing_scrolls_or_zooms(self):
        for size in PHONE, PHONE_SIDEWAYS:
            browser = self.play("sopwith", "record=touch.rep", size=size)
            browser.run_for(1, 20)
            for _screen in ("title", "campaign", "briefing"):
                browser.tap(browser.button("OK"))
                browser.run_for(1, 20)
            self.assertTrue(self.is_in_play())
            browser.fingers(browser.place("#pad", 0.8, 0.2), browser.button("Machine gun"))
            browser.run_for(0.5)
            browser.fingers()
            browser.run_for(0.5)
            browser.fingers(browser.pixel(150, 90), browser.pixel(170, 110))
            browser.send("Input.dispatchTouchEvent", type="touchMove", touchPoints=[
                {"id": 0, **browser.pixel(20, 10)}, {"id": 1, **browser.pixel(300, 190)}])
            browser.fingers()
            self.assertEqual(browser.value("[scrollX, scrollY, visualViewport.scale]"), [0, 0, 1])
            self.assertEqual(self.actions_given("touch.rep")[6:8],
                             [masks("sopwith", "throttle_up", "pull_up", "gun"), 0])

    def test_an_action_on_an_arrow_has_a_button_too_if_a_joystick_gives_it_one(self):
        self.browser.open(page("acorn"), PHONE)
        self.assertEqual(self.browser.value("actions.textContent"), "Jump")

    def test_a_touch_button_follows_a_rebound_key(self):
        settings = "dosbake-settings 1 aliens\\nkey fire 2c\\nend\\n"
        browser = self.play("aliens", "record=rebound.rep", size=PHONE,
                            source=f"localStorage.setItem('dosbake/aliens.cfg', '{settings}')")
        self.addCleanup(browser.value, "localStorage.clear()")
        self.assertIn("Z", browser.value("keys.textContent"))
        browser.tap(browser.button("Fire"))
        browser.run_for(0.2)
        self.assertEqual(self.actions_given("rebound.rep"), [masks("aliens", "fire"), 0])

    def test_a_controller_plays(self):
        browser = self.play("aliens", "record=pad.rep", source="""
            window.held = {mapping: "standard", axes: [0, 0], buttons: Array(17).fill({})};
            navigator.getGamepads = () => [null, held];""")
        for change in "axes[0] = -0.9", "buttons[0] = {pressed: true}", "axes[0] = 0.1":
            browser.value("held." + change)
            browser.run_for(0.2)
        self.assertEqual(self.actions_given("pad.rep"), [
            masks("aliens", "left"), masks("aliens", "left", "fire"), masks("aliens", "fire")])

    def test_the_browser_keeps_its_shortcuts(self):
        browser = self.play("aliens")
        browser.value("window.taken = [], addEventListener('keydown', event => {"
                      "if (event.defaultPrevented) taken.push(event.code);"
                      "event.preventDefault(); })")
        for code, modifiers in (("F5", 0), ("F11", 0), ("F12", 0), ("Tab", 0), ("KeyR", CTRL),
                                ("ArrowLeft", ALT), ("Space", 0), ("ArrowDown", 0), ("Slash", 0),
                                ("ArrowRight", CTRL)):  # Ctrl fires in this game.
            browser.press(code, modifiers=modifiers)
        self.assertEqual(browser.value("taken"), ["Space", "ArrowDown", "Slash", "ArrowRight"])

    def test_losing_the_focus_pauses_and_a_tap_goes_on(self):
        browser = self.play("aliens", size=PHONE)
        browser.value("dispatchEvent(new Event('blur'))")
        browser.run_for(0.2)
        self.assertFalse(self.is_in_play())
        browser.tap(browser.pixel(10, 10))
        browser.run_for(0.2)
        self.assertTrue(self.is_in_play())

    def test_alt_enter_fills_the_screen(self):
        browser = self.play("aliens")
        browser.press("Enter", modifiers=ALT)
        wait_for(lambda: browser.value("!!document.fullscreenElement"))
        browser.value("document.exitFullscreen()")


class Scores(PageTest):
    def setUp(self):
        self.addCleanup(self.browser.value, "localStorage.clear()")

    def earn_a_high_score(self, **how):
        """Hits the first target, lets the others go, and stops at the question for a name."""
        seconds, x, y = first_hit()
        browser = self.play("gallery", "mode=arcade&seed=1", **how)
        point = browser.tap if "size" in how else browser.click
        browser.run_for(seconds)
        point(browser.pixel(x, y))
        for _ in range(60):
            browser.run_for(5, 5)
            if browser.value("!field.hidden"):
                return browser
            if browser.value("!document.body.classList.contains('in-play')"):
                point(browser.pixel(8, 100))
        self.fail("the game never asked for a name")

    def test_a_typed_name_is_in_the_table_after_a_reload(self):
        browser = self.earn_a_high_score()
        for code in "KeyA", "KeyC", "KeyX", "Backspace", "KeyE", "Enter":
            browser.press(code)
        browser.run_for(0.2)
        self.assertRegex(browser.value(SCORES), r"\nscore arcade [1-9]\d* ACE\n")

        # The game itself has read the table if the next score joins it, and one by touch does.
        browser = self.earn_a_high_score(size=PHONE)
        browser.tap(browser.place("#field"))
        wait_for(lambda: browser.value("document.activeElement === field"))
        browser.send("Input.imeSetComposition", text="box", selectionStart=3, selectionEnd=3)
        browser.send("Input.insertText", text="bob")
        browser.tap(browser.button("OK"))
        browser.run_for(0.2)
        self.assertEqual(sorted(re.findall(r"score arcade \d+ (\w+)", browser.value(SCORES))),
                         ["ACE", "BOB"])
        self.assertEqual(browser.value("Object.keys(localStorage)"), ["dosbake/gallery.scores"])

    def test_play_goes_on_and_says_so_where_storage_is_full_or_refused(self):
        fill = """for (let size = 1 << 23, i = 0; size; i++)
            try { localStorage.setItem(i, "x".repeat(size)); } catch (full) { size >>= 1; }"""
        refuse = """Object.defineProperty(window, "localStorage", {configurable: true,
            get() { throw new DOMException("", "SecurityError"); }})"""
        for source, cause in (refuse, "refuses storage"), (fill, "storage is full"):
            browser = self.earn_a_high_score(source=source)
            browser.press("Enter")
            browser.run_for(0.5)
            self.assertIn(cause, browser.value("notice.textContent"))
            self.assertTrue(browser.value("cover.hidden && field.hidden"))


if __name__ == "__main__":
    unittest.main()
