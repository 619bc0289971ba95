name: the Seer takes the Lycan for a wolf, and the pack may eat him
seats: {Ann: werewolf, Bo: seer, Cy: lycan, Di: villager, Ed: villager}
phases:
  - night: [Ann attack Cy, Bo inspect Cy]
expect: {dead: [Cy], seen: [[Cy, true]]}
---
name: the Lycan, the Masons and the Little Girl win with the village
seats: {Ann: werewolf, Bo: mason, Cy: lycan, Di: mason, Ed: little_girl}
phases:
  - night: [Ed inspect Ann]
  - day: [Bo vote Ann, Cy vote Ann, Di vote Ann]
expect: {dead: [Ann], outcome: village, winners: [Bo, Cy, Di, Ed], refused: [Ed inspect Ann]}
---
name: the owner's cards have no power, and win with their side
seats: {Ann: werewolf, Bo: "wolves:Thief", Cy: "village:Baker", Di: seer}
phases:
  - night: [Ann attack Cy, Bo attack Di, Di inspect Bo]
  - day: [Ann vote Di, Bo vote Di]
expect: {dead: [Cy, Di], outcome: wolves, winners: [Ann, Bo], seen: [[Bo, false]], refused: [Bo attack Di]}
---
name: the Fox smells a wolf round the end of the table, and not a Lycan
seats: {Ann: werewolf, Bo: villager, Cy: fox, Di: lycan, Ed: villager, Flo: villager}
phases:
  - night: [Cy sniff Flo, Cy sniff Di]
  - day: []
  - night: [Cy sniff Di]
  - day: []
  - night: [Cy sniff Ann]
expect: {dead: [], sniffed: [[Flo, true], [Di, false]], refused: [Cy sniff Di, Cy sniff Ann]}
---
name: the Fox's neighbours are the nearest living players
seats: {Ann: werewolf, Bo: villager, Cy: fox, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo]
  - day: []
  - night: [Cy sniff Cy]
expect: {dead: [Bo], sniffed: [[Cy, true]]}
---
name: the bear growls once the dead have made a wolf a neighbour, and not for a dead Tamer
seats: {Ann: werewolf, Bo: villager, Cy: bear_tamer, Di: lycan, Ed: villager, Flo: villager}
phases:
  - night: []
  - day: []
  - night: [Ann attack Bo]
  - day: []
  - night: [Ann attack Cy]
expect: {dead: [Bo, Cy], growls: [2]}
---
name: the bear growls at a neighbour who has just turned
seats: {Ann: werewolf, Bo: villager, Cy: cursed, Di: bear_tamer, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Cy]
expect: {dead: [], turned: [Cy], growls: [1]}
---
name: two Seers each have a look, and two Bodyguards each their own rule
seats: {Ann: werewolf, Bo: seer, Cy: seer, Di: bodyguard, Ed: bodyguard, Flo: villager}
phases:
  - night: [Bo inspect Ann, Cy inspect Di, Di protect Flo, Ed protect Bo]
  - day: []
  - night: [Di protect Flo, Ed protect Flo, Ann attack Flo]
expect: {dead: [], seen: [[Ann, true], [Di, false]], refused: [Di protect Flo]}
---
name: Hunters who die together shoot in seat order, before one whom they shoot
seats: {Ann: werewolf, Bo: hunter, Cy: hunter, Di: hunter, Ed: witch, Flo: villager, Gus: villager, Hal: villager, Ida: villager}
phases:
  - night: [Ann attack Di, Ed poison Bo, Cy shoot Flo, Di shoot Flo, Bo shoot Cy, Cy shoot Gus]
expect: {dead: [Bo, Cy, Di, Flo, Gus], refused: [Cy shoot Flo]}
---
name: "mafia: the Detective neither finds nor eliminates the Godfather"
ruleset: mafia
seats: {Ann: godfather, Bo: detective, Cy: townsperson, Di: townsperson, Ed: townsperson}
phases:
  - night: [Ann attack Cy, Bo inspect Ann]
expect: {dead: [Cy], seen: [[Ann, false]]}
---
name: "mafia: nothing stops the Vigilante, once, and the Masons win with the town"
ruleset: mafia
seats: {Ann: mafioso, Bo: vigilante, Cy: doctor, Di: mason, Ed: mason, Flo: detective, Gus: detective}
phases:
  - night: [Bo ambush Bo, Bo ambush Di, Cy protect Di]
  - day: []
  - night: [Bo ambush Ed, Flo inspect Ed, Gus inspect Ann]
expect:
  dead: [Ann, Di]
  outcome: town
  winners: [Bo, Cy, Di, Ed, Flo, Gus]
  seen: [[Ed, false], [Ann, true]]
  refused: [Bo ambush Bo, Bo ambush Ed]
---
name: "mafia: the Vigilante sleeps through a peaceful night"
ruleset: mafia
rules: {peaceful_first_night: true}
seats: {Ann: mafioso, Bo: vigilante, Cy: townsperson, Di: townsperson}
phases:
  - night: [Bo ambush Ann]
expect: {dead: [], refused: [Bo ambush Ann]}
