sopwith_SIMULATION := $(filter $(addprefix %/,advice.o animals.o atlas.o autoplay.o buildings.o \
	collisions.o controls.o enemy.o flak.o flight.o lessons.o map_check.o maps.o mission.o missions.o \
	motion.o objects.o plane.o rules.o steering.o tactics.o terrain.o weapons.o world.o),\
	$(sopwith_HOST_OBJECTS))
sopwith_TEST_LINKS := $(sopwith_SIMULATION) $(OPEN_RUNTIME)
sopwith_TEST_PACKAGES := $(HOST_RUNTIME_PACKAGES)
sopwith_TEST_NEEDS := $(sopwith_FILES)
