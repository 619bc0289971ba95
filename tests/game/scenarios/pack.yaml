name: the pack's victim dies at dawn
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo]
expect: {dead: [Bo]}
---
name: a silent pack kills nobody
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: []
expect: {dead: []}
---
name: the most-picked player is the victim
seats: {Ann: werewolf, Bo: werewolf, Cy: werewolf, Di: villager, Ed: villager, Flo: villager, Gus: villager, Hal: villager, Ida: villager}
phases:
  - night: [Ann attack Di, Bo attack Ed, Cy attack Ed]
expect: {dead: [Ed]}
---
name: one wolf's pick is enough
seats: {Ann: werewolf, Bo: werewolf, Cy: villager, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Bo attack Cy]
expect: {dead: [Cy]}
---
name: the last pick stands
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo, Ann attack Cy]
expect: {dead: [Cy]}
---
name: a pick can be taken back
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo, Ann pass]
expect: {dead: []}
---
name: wolves cannot attack a wolf, and an illegal pick leaves the legal one standing
seats: {Ann: werewolf, Bo: werewolf, Cy: villager, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Ann attack Cy, Ann attack Bo, Ann attack Ann]
expect: {dead: [Cy], refused: [Ann attack Bo, Ann attack Ann]}
---
name: a Villager has nothing to do at night
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo attack Cy, Bo pass]
expect: {dead: [], refused: [Bo attack Cy, Bo pass]}
---
name: the dead are no target
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo]
  - day: []
  - night: [Ann attack Bo]
expect: {dead: [Bo], refused: [Ann attack Bo]}
---
name: the pack picks exactly one victim
seats: {Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo Cy, Ann attack]
expect: {dead: [], refused: [Ann attack Bo Cy, Ann attack]}
---
name: the Minion never kills, may be attacked, and is no wolf to the Seer
seats: {Ann: werewolf, Bo: minion, Cy: seer, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo attack Di, Ann attack Bo, Cy inspect Bo]
expect: {dead: [Bo], seen: [[Bo, false]], refused: [Bo attack Di]}
---
name: on a peaceful first night nobody can kill or protect, but the Seer, Raven and Piper act
rules: {peaceful_first_night: true}
seats: {Ann: werewolf, Bo: bodyguard, Cy: serial_killer, Di: witch, Ed: seer, Flo: raven, Gus: piper, Hal: villager}
phases:
  - night: [Ann attack Hal, Bo protect Bo, Cy stab Hal, Di poison Hal, Ed inspect Ann, Flo mark Ann, Gus charm Ann]
  - day: []
  - night: [Ann attack Hal]
expect: {dead: [Hal], seen: [[Ann, true]], refused: [Ann attack Hal, Bo protect Bo, Cy stab Hal, Di poison Hal]}
