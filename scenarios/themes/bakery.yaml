# Both seats' projects have the same names, though not the same needs.
resources: [flour, butter, saffron, sugar, cocoa, honey, yeast, cream, vanilla, cinnamon, ginger, salt]
projects:
  - &bakes [loaf, tart, bun, scone, pie, bagel, wafer, cake, pretzel, muffin,
            brioche, strudel, biscuit, eclair, waffle, crumpet, baguette, brownie, croissant, pancake]
  - *bakes
