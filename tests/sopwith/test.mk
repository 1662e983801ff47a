sopwith_SIMULATION := $(filter $(addprefix %/,animals.o atlas.o mission.o missions.o autoplay.o buildings.o collisions.o enemy.o \
	flight.o maps.o motion.o objects.o plane.o rules.o steering.o terrain.o weapons.o world.o),\
	$(sopwith_HOST_OBJECTS))
sopwith_TEST_LINKS := $(sopwith_SIMULATION) $(OPEN_RUNTIME)
sopwith_TEST_PACKAGES := $(HOST_RUNTIME_PACKAGES)
sopwith_TEST_NEEDS := $(sopwith_FILES)
