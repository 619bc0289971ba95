name: the Apprentice sees from the dusk after the Seer is voted out, and the Sorcerer finds her
rules: { reveal: role }
seats: { Ann: werewolf, Bo: seer, Cy: apprentice_seer, Di: sorcerer, Ed: villager }
phases:
  - night: [Cy inspect Ann]
  - day: [Ann vote Bo, Di vote Bo, Ed vote Bo]
  - night: [Cy inspect Ann, Di scry Cy]
expect:
  dead: [Bo]
  seen: [[Ann, true]]
  scried: [[Cy, true]]
  refused: [Cy inspect Ann]
  held: { Cy: seer }
---
name: with no Seer in the deal she sees from the first night
seats: { Ann: werewolf, Bo: apprentice_seer, Cy: villager, Di: villager }
phases:
  - night: [Bo inspect Cy]
expect: { dead: [], seen: [[Cy, false]], held: { Bo: seer } }
---
name: she waits while one of two Seers lives
seats: { Ann: werewolf, Bo: apprentice_seer, Cy: seer, Di: seer, Ed: villager }
phases:
  - night: [Ann attack Cy]
  - day: []
  - night: [Bo inspect Ann]
expect: { dead: [Cy], refused: [Bo inspect Ann] }
---
name: the Knight's wound kills the next wolf round the table a dawn later, shield or no shield
seats:
  { Ann: werewolf, Bo: bodyguard, Cy: werewolf, Di: villager, Ed: knight, Flo: villager, Gus: seer }
phases:
  - night: [Cy attack Ed]
  - day: []
  - night: [Bo protect Ann, Ann attack Flo]
expect: { dead: [Ann, Ed, Flo] }
---
name: the wolf is counted after that dawn's deaths, and a maul wounds too
seats:
  { Ann: knight, Bo: werewolf, Cy: big_bad_wolf, Di: hunter, Ed: villager, Flo: villager, Gus: seer }
phases:
  - night: [Bo attack Di, Cy maul Ann, Di shoot Bo]
  - day: []
  - night: []
expect: { dead: [Ann, Bo, Cy, Di], outcome: village, winners: [Ann, Di, Ed, Flo, Gus] }
---
name: a wounded wolf who is voted out passes the wound to nobody
seats: { Ann: knight, Bo: werewolf, Cy: werewolf, Di: seer, Ed: villager, Flo: villager }
phases:
  - night: [Bo attack Ann]
  - day: [Di vote Bo, Ed vote Bo, Flo vote Bo]
  - night: []
expect: { dead: [Ann, Bo] }
---
name: a Knight whom the Serial Killer kills wounds nobody
seats: { Ann: knight, Bo: werewolf, Cy: serial_killer, Di: villager, Ed: villager }
phases:
  - night: [Cy stab Ann]
  - day: []
  - night: []
expect: { dead: [Ann] }
---
name: the Detective takes the Miller for Mafia and eliminates him, and he wins with the town
ruleset: mafia
seats: { Ann: mafioso, Bo: miller, Cy: detective, Di: doctor, Ed: townsperson }
phases:
  - night: [Cy inspect Bo, Di protect Bo]
  - day: [Cy accuse Ann, Di second, Cy guilty, Di guilty, Ed guilty]
expect: { dead: [Ann, Bo], outcome: town, winners: [Bo, Cy, Di, Ed], seen: [[Bo, true]] }
