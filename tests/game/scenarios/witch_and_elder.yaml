name: the Witch heals the victim, herself included
seats: {Ann: werewolf, Bo: witch, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo, Bo heal Bo]
expect: {dead: []}
---
name: healing takes only the pack's victim
seats: {Ann: werewolf, Bo: witch, Cy: serial_killer, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Di, Cy stab Ed, Bo heal Ed]
expect: {dead: [Di, Ed], refused: [Bo heal Ed]}
---
name: with no victim there is nobody to heal
seats: {Ann: werewolf, Bo: witch, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo heal Cy]
expect: {dead: [], refused: [Bo heal Cy]}
---
name: healing undoes only the pack's attack
seats: {Ann: werewolf, Bo: witch, Cy: serial_killer, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Di, Cy stab Di, Bo heal Di]
expect: {dead: [Di]}
---
name: the healing potion is spent even when it was not needed
seats: {Ann: werewolf, Bo: witch, Cy: bodyguard, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Cy protect Di, Ann attack Di, Bo heal Di]
  - day: []
  - night: [Ann attack Ed, Bo heal Ed]
expect: {dead: [Ed], refused: [Bo heal Ed]}
---
name: one potion a night, and the other is kept
seats: {Ann: werewolf, Bo: witch, Cy: villager, Di: villager, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Ann attack Cy, Bo heal Cy, Bo poison Di]
  - day: []
  - night: [Ann attack Ed, Bo heal Ed, Bo poison Flo]
expect: {dead: [Cy, Di], refused: [Bo poison Flo]}
---
name: a potion that is taken back is not spent
seats: {Ann: werewolf, Bo: witch, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo poison Cy, Bo pass]
  - day: []
  - night: [Bo poison Di]
expect: {dead: [Di]}
---
name: poison takes anyone, the Witch too
seats: {Ann: werewolf, Bo: witch, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo poison Bo]
expect: {dead: [Bo]}
---
name: a Witch who is killed still poisons
seats: {Ann: werewolf, Bo: witch, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo, Bo poison Ann]
expect: {dead: [Ann, Bo], outcome: village, winners: [Bo, Cy, Di, Ed, Flo]}
---
name: nothing stops poison
seats: {Ann: werewolf, Bo: witch, Cy: serial_killer, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo poison Cy]
expect: {dead: [Cy]}
---
name: the Elder survives the first attack
seats: {Ann: werewolf, Bo: elder, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo]
expect: {dead: []}
---
name: the Elder dies of the second
seats: {Ann: werewolf, Bo: elder, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo]
  - day: []
  - night: [Ann attack Bo]
expect: {dead: [Bo]}
---
name: a shielded or healed Elder keeps his spare life
seats: {Ann: werewolf, Bo: elder, Cy: bodyguard, Di: witch, Ed: villager, Flo: villager}
phases:
  - night: [Cy protect Bo, Ann attack Bo]
  - day: []
  - night: [Ann attack Bo, Di heal Bo]
  - day: []
  - night: [Ann attack Bo]
expect: {dead: []}
---
name: the Elder's other deaths are ordinary
seats: {Ann: werewolf, Bo: elder, Cy: serial_killer, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Cy stab Bo]
expect: {dead: [Bo]}
