# Both seats' projects have the same names, though not the same needs.
resources: [ice, ore, helium, silicon, titanium, oxygen, argon, cobalt, nickel, carbon, xenon, lithium]
projects:
  - &craft [rover, beacon, habitat, antenna, lander, reactor, airlock, telescope, shuttle, greenhouse,
            satellite, thruster, capsule, drone, hangar, radar, refinery, booster, dome, orbiter]
  - *craft
