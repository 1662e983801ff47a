battle_BENCH_LINKS = $(OPEN_RUNTIME) $(filter $(addprefix %/,camera.o campaign.o captain.o damage.o fire_control.o geometry.o \
	helm.o match.o rules.o weapons.o),$(battle_HOST_OBJECTS))
$(BUILD)/host/bench/battle.o: | $(battle_HEADERS)
