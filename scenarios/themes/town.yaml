# No two projects share a name, so a project's name tells whose it is.
resources: [timber, brick, copper, glass, clay, iron, slate, marble, sand, canvas, steel, gravel]
projects:
  - [mill, bridge, tower, school, barn, chapel, library, fountain, granary, theatre,
     cottage, museum, pier, bakery, clinic, arcade, windpump, courthouse, aqueduct, dovecote]
  - [forge, harbour, inn, wall, kiln, lighthouse, warehouse, tavern, gatehouse, brewery,
     stadium, palace, canal, workshop, temple, observatory, pavilion, tannery, shipyard, bathhouse]
