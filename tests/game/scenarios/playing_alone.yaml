name: the White Wolf picks with the pack, and cannot be its victim
seats: {Ann: werewolf, Bo: white_wolf, Cy: villager, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Ann attack Bo, Bo attack Cy]
expect: {dead: [Cy], refused: [Ann attack Bo]}
---
name: the White Wolf betrays on even nights only
seats: {Ann: werewolf, Bo: white_wolf, Cy: werewolf, Di: villager, Ed: villager, Flo: villager, Gus: villager, Hal: villager, Ida: villager}
phases:
  - night: [Bo betray Ann]
  - day: []
  - night: [Bo betray Ann]
  - day: []
  - night: [Bo betray Cy]
  - day: []
  - night: [Bo betray Cy]
expect: {dead: [Ann, Cy], refused: [Bo betray Ann, Bo betray Cy]}
---
name: he betrays only a Werewolf
seats: {Ann: werewolf, Bo: white_wolf, Cy: minion, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: []
  - day: []
  - night: [Bo betray Cy, Bo betray Bo]
expect: {dead: [], refused: [Bo betray Cy, Bo betray Bo]}
---
name: he can take a betrayal back and keep his pack pick
seats: {Ann: werewolf, Bo: white_wolf, Cy: villager, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: []
  - day: []
  - night: [Bo attack Cy, Bo betray Ann, Bo pass]
expect: {dead: [Cy]}
---
name: the Bodyguard stops a betrayal
seats: {Ann: werewolf, Bo: white_wolf, Cy: bodyguard, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: []
  - day: []
  - night: [Cy protect Ann, Bo betray Ann]
expect: {dead: []}
---
name: the Witch cannot heal a betrayal
seats: {Ann: werewolf, Bo: white_wolf, Cy: witch, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: []
  - day: []
  - night: [Bo betray Ann, Cy heal Ann]
expect: {dead: [Ann], refused: [Cy heal Ann]}
---
name: the pack's attack on the Serial Killer always fails
seats: {Ann: werewolf, Bo: serial_killer, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo]
  - day: []
  - night: [Ann attack Bo]
expect: {dead: []}
---
name: the Serial Killer stabs anyone else
seats: {Ann: werewolf, Bo: serial_killer, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo stab Bo, Bo stab Ann]
expect: {dead: [Ann], refused: [Bo stab Bo]}
---
name: two causes are one death
seats: {Ann: werewolf, Bo: serial_killer, Cy: witch, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Di, Bo stab Di, Cy poison Di]
expect: {dead: [Di]}
---
name: the Piper charms one or two others, each once
seats: {Ann: werewolf, Bo: piper, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo charm Bo, Bo charm Cy Di Ed, Bo charm Cy]
  - day: []
  - night: [Bo charm Cy Di, Bo charm Di Ed]
expect: {dead: [], refused: [Bo charm Bo, Bo charm Cy Di Ed, Bo charm Cy Di]}
