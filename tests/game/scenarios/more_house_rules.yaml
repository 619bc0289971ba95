name: with both_potions the Witch heals and poisons in one night, and may change either
rules: { both_potions: true }
seats: { Ann: werewolf, Bo: witch, Cy: villager, Di: villager, Ed: villager }
phases:
  - night: [Ann attack Cy, Bo poison Ed, Bo heal Cy, Bo poison Di]
  - day: []
  - night: [Bo poison Ann]
expect: { dead: [Di], refused: [Bo poison Ann] }
---
name: a pass takes both potions back
rules: { both_potions: true }
seats: { Ann: werewolf, Bo: witch, Cy: villager, Di: villager, Ed: villager }
phases:
  - night: [Ann attack Cy, Bo poison Ed, Bo heal Cy, Bo pass]
expect: { dead: [Cy] }
---
name: a blind Witch can still poison
rules: { blind_witch: true }
seats: { Ann: werewolf, Bo: witch, Cy: villager, Di: villager, Ed: villager }
phases:
  - night: [Ann attack Cy, Bo heal Cy]
  - day: []
  - night: [Ann attack Cy, Bo poison Ann]
expect: { dead: [Ann, Cy], outcome: village, winners: [Bo, Cy, Di, Ed] }
---
name: loyal lovers may elect each other, and neither vote nor revote for each other
rules: { loyal_lovers: true, runoff: true, sheriff: true }
seats: { Ann: werewolf, Bo: cupid, Cy: villager, Di: villager, Ed: villager }
phases:
  - night: [Bo link Ann Cy]
  - day:
      [Cy elect Ann, Cy vote Ann, Cy vote Ed, Bo vote Ann, Di vote Ann, Ed vote Ann, Ann vote Ed,
       Cy revote Ann, Ann revote Cy, Cy revote Ed, Ann revote Ed, Bo revote Ed]
expect: { dead: [Ed], sheriff: Ann, refused: [Cy vote Ann, Cy revote Ann, Ann revote Cy] }
---
name: a dead Cupid wins with mixed lovers
rules: { cupid_wins: true }
seats: { Ann: werewolf, Bo: cupid, Cy: villager, Di: villager }
phases:
  - night: [Bo link Ann Cy, Ann attack Bo]
  - day: [Ann vote Di, Cy vote Di]
expect: { dead: [Bo, Di], outcome: lovers, winners: [Ann, Bo, Cy] }
---
name: Cupid loses with mixed lovers, though the village wins
rules: { cupid_wins: true }
seats: { Ann: werewolf, Bo: cupid, Cy: villager, Di: villager, Ed: villager }
phases:
  - night: [Bo link Ann Cy]
  - day: [Bo vote Ann, Di vote Ann, Ed vote Ann]
expect: { dead: [Ann, Cy], outcome: village, winners: [Di, Ed] }
---
name: with lovers of one side Cupid wins with the village
rules: { cupid_wins: true }
seats: { Ann: werewolf, Bo: cupid, Cy: villager, Di: villager, Ed: villager }
phases:
  - night: [Bo link Di Cy]
  - day: [Bo vote Ann, Di vote Ann, Ed vote Ann]
expect: { dead: [Ann], outcome: village, winners: [Bo, Cy, Di, Ed] }
---
name: a convicted Hunter shoots, and the Sheriff whom he hits hands on the badge
rules: { accusations: true, sheriff: true, last_words: true }
seats: { Ann: werewolf, Bo: hunter, Cy: villager, Di: villager, Ed: villager, Flo: villager }
phases:
  - night: []
  - day:
      [Di elect Cy, Ann vote Bo, Ann accuse Bo, Cy second, Ann guilty, Cy guilty, Di guilty,
       Bo shoot Cy, Cy bequeath Di]
expect: { dead: [Bo, Cy], sheriff: Di, refused: [Ann vote Bo] }
---
name: the Sheriff's ballot is among those that could be cast, so three of six do not convict
rules: { accusations: true, sheriff: true }
seats: { Ann: werewolf, Bo: villager, Cy: villager, Di: villager, Ed: villager }
phases:
  - night: []
  - day: [Di elect Cy, Bo accuse Ann, Di second, Bo guilty, Di guilty, Ed guilty]
expect: { dead: [], sheriff: Cy }
---
name: a convicted Idiot is pardoned, the day ends, and his ballot is no longer counted
rules: { accusations: true }
seats: { Ann: werewolf, Bo: idiot, Cy: villager, Di: villager }
phases:
  - night: []
  - day: [Ann accuse Bo, Cy second, Ann guilty, Cy guilty, Di guilty, Cy accuse Ann]
  - night: []
  - day: [Cy accuse Ann, Bo second, Bo guilty, Cy guilty, Di guilty]
expect:
  dead: [Ann]
  outcome: village
  winners: [Bo, Cy, Di]
  refused: [Cy accuse Ann, Bo guilty]
---
name: a convicted Tanner has been voted out, after his Lawyer has spoken
rules: { accusations: true, lawyer: true, trial: true }
seats: { Ann: werewolf, Bo: tanner, Cy: villager, Di: villager }
phases:
  - night: []
  - day: [Ann accuse Bo, Cy second, Bo appoint Di, Ann guilty, Cy guilty, Bo guilty]
expect: { dead: [Bo], outcome: tanner, winners: [Bo] }
---
name: playing to the end, the village can still win from parity
rules: { play_to_the_end: true }
seats: { Ann: werewolf, Bo: witch, Cy: villager }
phases:
  - night: [Ann attack Cy]
  - day: []
  - night: [Bo poison Ann]
expect: { dead: [Ann, Cy], outcome: village, winners: [Bo, Cy] }
---
name: playing to the end, the wolves win once only their side is left
rules: { play_to_the_end: true }
seats: { Ann: werewolf, Bo: minion, Cy: sorcerer, Di: villager }
phases:
  - night: [Ann attack Di]
expect: { dead: [Di], outcome: wolves, winners: [Ann, Bo, Cy] }
---
name: playing to the end, two cannot hold a trial, and the Mafia wins the next night
ruleset: mafia
rules: { play_to_the_end: true }
seats: { Ann: mafioso, Bo: miller, Cy: townsperson }
phases:
  - night: [Ann attack Cy]
  - day: [Bo accuse Ann]
  - night: [Ann attack Bo]
expect: { dead: [Bo, Cy], outcome: mafia, winners: [Ann], refused: [Bo accuse Ann] }
