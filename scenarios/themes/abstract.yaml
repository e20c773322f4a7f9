# Invented words, which say nothing about what is dear or useful. No two projects share a name.
resources: [brem, tolv, quon, zarn, fesk, muxo, grol, nyth, plim, sevk, dwor, jant]
projects:
  - [balo, cemi, dovu, fira, gelo, hupa, jiko, kelu, lomi, mavo,
     nubi, opra, pilu, rako, suvo, tevi, ulba, voki, wemu, yalo]
  - [bidek, corun, dalep, fomir, gutal, henok, jaruv, kimet, lupan, merik,
     nodum, ostuv, pekor, rimul, sadok, tunep, urvim, vasek, wolun, yedir]
