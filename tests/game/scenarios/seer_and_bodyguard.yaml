name: the Seer learns wolf or not a wolf, and may look twice at one player
seats: {Ann: werewolf, Bo: seer, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo inspect Ann]
  - day: []
  - night: [Bo inspect Cy]
  - day: []
  - night: [Bo inspect Ann]
expect: {dead: [], seen: [[Ann, true], [Cy, false], [Ann, true]]}
---
name: the first look of a night is final
seats: {Ann: werewolf, Bo: seer, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo inspect Cy, Bo inspect Ann, Bo pass]
expect: {dead: [], seen: [[Cy, false]], refused: [Bo inspect Ann, Bo pass]}
---
name: a Seer who has passed may still look, but not at herself
seats: {Ann: werewolf, Bo: seer, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo pass, Bo inspect Bo, Bo inspect Ann]
expect: {dead: [], seen: [[Ann, true]], refused: [Bo inspect Bo]}
---
name: a Seer who is killed still looks that night, and never again
seats: {Ann: werewolf, Bo: seer, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo, Bo inspect Ann]
  - day: []
  - night: [Bo inspect Cy]
expect: {dead: [Bo], seen: [[Ann, true]], refused: [Bo inspect Cy]}
---
name: the White Wolf is a wolf to the Seer, and the Serial Killer is not
seats: {Ann: werewolf, Bo: white_wolf, Cy: serial_killer, Di: seer, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Di inspect Bo]
  - day: []
  - night: [Di inspect Cy]
expect: {dead: [], seen: [[Bo, true], [Cy, false]]}
---
name: the Bodyguard saves the victim
seats: {Ann: werewolf, Bo: bodyguard, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Cy, Bo protect Cy]
expect: {dead: []}
---
name: the Bodyguard may shield himself
seats: {Ann: werewolf, Bo: bodyguard, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Bo, Bo protect Bo]
expect: {dead: []}
---
name: a shield on someone else saves nobody
seats: {Ann: werewolf, Bo: bodyguard, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Cy, Bo protect Di]
expect: {dead: [Cy]}
---
name: never the same player two nights running, and a shield lasts one night
seats: {Ann: werewolf, Bo: bodyguard, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo protect Cy]
  - day: []
  - night: [Bo protect Cy, Ann attack Cy]
expect: {dead: [Cy], refused: [Bo protect Cy]}
---
name: a night without a choice lifts that
seats: {Ann: werewolf, Bo: bodyguard, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo protect Cy]
  - day: []
  - night: []
  - day: []
  - night: [Bo protect Cy, Ann attack Cy]
expect: {dead: []}
---
name: a shield that was changed does not count as last night's
seats: {Ann: werewolf, Bo: bodyguard, Cy: villager, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo protect Cy, Bo protect Di]
  - day: []
  - night: [Bo protect Cy, Ann attack Cy]
expect: {dead: []}
---
name: last night's healing does not bar the Bodyguard
seats: {Ann: werewolf, Bo: bodyguard, Cy: witch, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Ann attack Di, Cy heal Di]
  - day: []
  - night: [Bo protect Di, Ann attack Di]
expect: {dead: []}
---
name: a shield stops neither poison nor a stab
seats: {Ann: werewolf, Bo: bodyguard, Cy: witch, Di: serial_killer, Ed: villager, Flo: villager, Gus: villager}
phases:
  - night: [Bo protect Ed, Cy poison Ed]
  - day: []
  - night: [Bo protect Flo, Di stab Flo]
expect: {dead: [Ed, Flo]}
---
name: a Bodyguard who dies that night still saves
seats: {Ann: werewolf, Bo: bodyguard, Cy: witch, Di: villager, Ed: villager, Flo: villager}
phases:
  - night: [Bo protect Di, Ann attack Di, Cy poison Bo]
expect: {dead: [Bo]}
