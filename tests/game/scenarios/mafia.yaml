name: the Mafia kills, but not one of its own
ruleset: mafia
seats: {Ann: mafioso, Bo: mafioso, Cy: townsperson, Di: townsperson, Ed: townsperson, Flo: townsperson, Gus: townsperson}
phases:
  - night: [Ann attack Cy, Bo attack Ann]
expect: {dead: [Cy], refused: [Bo attack Ann]}
---
name: the Doctor saves anyone, himself and repeats included
ruleset: mafia
seats: {Ann: mafioso, Bo: doctor, Cy: townsperson, Di: townsperson, Ed: townsperson, Flo: townsperson}
phases:
  - night: [Ann attack Bo, Bo protect Bo]
  - day: []
  - night: [Ann attack Bo, Bo protect Bo]
expect: {dead: []}
---
name: the Detective eliminates a Mafioso, whose kill stands
ruleset: mafia
seats: {Ann: mafioso, Bo: detective, Cy: townsperson, Di: townsperson, Ed: townsperson, Flo: townsperson}
phases:
  - night: [Ann attack Bo, Bo inspect Ann]
expect: {dead: [Ann, Bo], outcome: town, winners: [Bo, Cy, Di, Ed, Flo], seen: [[Ann, true]]}
---
name: the Doctor saves only from the Mafia
ruleset: mafia
seats: {Ann: mafioso, Bo: detective, Cy: doctor, Di: mafioso, Ed: townsperson, Flo: townsperson, Gus: townsperson}
phases:
  - night: [Bo inspect Ann, Cy protect Ann]
expect: {dead: [Ann], seen: [[Ann, true]]}
---
name: the Detective's first look is final, and harms no Townsperson
ruleset: mafia
seats: {Ann: mafioso, Bo: detective, Cy: townsperson, Di: townsperson, Ed: townsperson, Flo: townsperson}
phases:
  - night: [Bo inspect Cy, Bo inspect Ann]
expect: {dead: [], seen: [[Cy, false]], refused: [Bo inspect Ann]}
---
name: the Detective may be set to learn only
ruleset: mafia
rules: {detective_eliminates: false}
seats: {Ann: mafioso, Bo: detective, Cy: townsperson, Di: townsperson, Ed: townsperson, Flo: townsperson}
phases:
  - night: [Bo inspect Ann]
expect: {dead: [], seen: [[Ann, true]]}
---
name: on a peaceful first night nobody acts
ruleset: mafia
rules: {peaceful_first_night: true}
seats: {Ann: mafioso, Bo: detective, Cy: doctor, Di: townsperson, Ed: townsperson, Flo: townsperson}
phases:
  - night: [Ann attack Di, Bo inspect Ann, Cy protect Di]
expect: {dead: [], refused: [Ann attack Di, Bo inspect Ann, Cy protect Di]}
---
name: more than half convict, the accused's own vote included, and night falls
ruleset: mafia
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson, Ed: townsperson, Flo: townsperson}
phases:
  - night: []
  - day: [Bo accuse Cy, Di second, Ann guilty, Bo guilty, Cy guilty, Di guilty, Ed innocent, Bo accuse Di]
  - night: [Ann attack Bo]
expect: {dead: [Bo, Cy], refused: [Bo accuse Di]}
---
name: half is not enough, and silence is not guilt
ruleset: mafia
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson, Ed: townsperson, Flo: townsperson}
phases:
  - night: []
  - day: [Bo accuse Ann, Cy second, Bo guilty, Cy guilty, Di guilty]
expect: {dead: []}
---
name: a verdict can be changed until the close
ruleset: mafia
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson, Ed: townsperson}
phases:
  - night: []
  - day: [Bo accuse Ann, Cy second, Bo guilty, Cy guilty, Di guilty, Di innocent]
expect: {dead: []}
---
name: an accusation without a second lapses
ruleset: mafia
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson, Ed: townsperson}
phases:
  - night: []
  - day: [Bo accuse Ann, Bo guilty, Cy guilty, Di guilty]
expect: {dead: [], refused: [Bo guilty, Cy guilty, Di guilty]}
---
name: only a third player can second, and only one
ruleset: mafia
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson, Ed: townsperson}
phases:
  - night: []
  - day: [Bo accuse Ann, Bo second, Ann second, Cy second, Di second]
expect: {dead: [], refused: [Bo second, Ann second, Di second]}
---
name: nobody accuses themselves or the dead
ruleset: mafia
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson, Ed: townsperson, Flo: townsperson}
phases:
  - night: [Ann attack Flo]
  - day: [Bo accuse Bo, Bo accuse Flo, Flo accuse Ann, Cy second]
expect: {dead: [Flo], refused: [Bo accuse Bo, Bo accuse Flo, Flo accuse Ann, Cy second]}
---
name: after an acquittal the same player can be accused again
ruleset: mafia
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson, Ed: townsperson}
phases:
  - night: []
  - day: [Bo accuse Ann, Cy second, Bo guilty, Di accuse Ann, Ed second, Bo guilty, Di guilty, Ed guilty]
expect: {dead: [Ann], outcome: town, winners: [Bo, Cy, Di, Ed]}
---
name: there is no Lawyer without the house rule
ruleset: mafia
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson, Ed: townsperson}
phases:
  - night: []
  - day: [Bo accuse Ann, Cy second, Ann appoint Di]
expect: {dead: [], refused: [Ann appoint Di]}
---
name: the Lawyer of a trial is someone else, and has no power
ruleset: mafia
rules: {lawyer: true, trial: true, ballots: secret}
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson, Ed: townsperson}
phases:
  - night: []
  - day: [Bo accuse Ann, Cy second, Ann appoint Ann, Bo appoint Di, Ann appoint Di, Bo guilty, Cy guilty, Di guilty]
expect: {dead: [Ann], outcome: town, winners: [Bo, Cy, Di, Ed], refused: [Ann appoint Ann, Bo appoint Di]}
---
name: an accusation falls when the accused leaves
ruleset: mafia
seats: {Ann: mafioso, Bo: townsperson, Cy: townsperson, Di: townsperson, Ed: townsperson, Flo: townsperson, Gus: townsperson}
phases:
  - night: []
  - day: [Bo accuse Cy, Di second, host remove Cy, Ann guilty, Bo guilty, Di guilty, Ed guilty]
expect: {dead: [Cy], refused: [Ann guilty, Bo guilty, Di guilty, Ed guilty]}
---
name: the Mafia wins at parity, its dead too
ruleset: mafia
seats: {Ann: mafioso, Bo: mafioso, Cy: detective, Di: townsperson}
phases:
  - night: [Ann attack Di, Cy inspect Bo]
expect: {dead: [Bo, Di], outcome: mafia, winners: [Ann, Bo], seen: [[Bo, true]]}
---
name: nobody alive is a draw
ruleset: mafia
seats: {Ann: mafioso, Bo: detective}
phases:
  - night: [Ann attack Bo, Bo inspect Ann]
expect: {dead: [Ann, Bo], outcome: draw, winners: [], seen: [[Ann, true]]}
