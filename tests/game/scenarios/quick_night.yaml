---
name: a suspicion changes nothing, and is for those who have no power in the wave
rules: {quick_night: true}
seats: {Ann: werewolf, Bo: seer, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: [Ann attack Cy, Ann suspect Bo, Bo inspect Ann, Di suspect Ann, Ed suspect Ed]
expect:
  dead: [Cy]
  seen: [[Ann, true]]
  refused: [Ann suspect Bo, Ed suspect Ed]
---
name: the Witch suspects while the pack picks, and heals afterwards
rules: {quick_night: true}
seats: {Ann: werewolf, Bo: witch, Cy: villager, Di: villager, Ed: villager}
phases:
  - night: [Bo suspect Ann, Bo heal Cy, Ann attack Cy, Di suspect Bo, Di pass]
expect:
  dead: []
