resources: [flour, butter, saffron, sugar, cocoa, honey]
projects:
  - [loaf, tart, bun, scone, pie, roll, wafer, cake, pretzel, muffin]
  - [loaf, tart, bun, scone, pie, roll, wafer, cake, pretzel, muffin]
