name: the Thief takes the Seer, and looks that very night
seats: { Ann: werewolf, Bo: thief, Cy: villager, Di: villager, Ed: villager }
centre: [villager, seer]
phases:
  - night: [Bo inspect Ann, Bo take 2]
expect: { dead: [], seen: [[Ann, true]], held: { Bo: seer } }
---
name: the Thief may leave both cards, and wins with the village
seats: { Ann: werewolf, Bo: thief, Cy: villager, Di: villager, Ed: villager }
centre: [werewolf, seer]
phases:
  - night: [Bo take 1, Bo pass, Bo take 3, Bo inspect Ann]
  - day: [Bo vote Ann, Cy vote Ann, Di vote Ann]
expect:
  dead: [Ann]
  outcome: village
  winners: [Bo, Cy, Di, Ed]
  refused: [Bo take 3, Bo inspect Ann]
---
name: with no wolf at the table he must take the wolf, and hunts with it
seats: { Ann: seer, Bo: thief, Cy: villager, Di: villager, Ed: minion }
centre: [villager, werewolf]
phases:
  - night: [Bo take 1, Bo take 2, Bo attack Cy, Ann inspect Bo]
expect: { dead: [Cy], seen: [[Bo, true]], refused: [Bo take 1], held: { Bo: werewolf } }
---
name: of two wolves chance picks one for a silent Thief, whom the pack then cannot attack
seats: { Ann: werewolf, Bo: thief, Cy: villager, Di: villager, Ed: villager, Flo: villager }
centre: [werewolf, werewolf]
phases:
  - night: [Ann attack Bo]
expect: { dead: [], refused: [Ann attack Bo], held: { Bo: werewolf } }
---
name: the Thief takes Cupid and links, or else nobody is in love
seats: { Ann: werewolf, Bo: thief, Cy: villager, Di: villager, Ed: villager, Flo: villager }
centre: [cupid, villager]
phases:
  - night: [Bo take 1, Bo link Cy Di, Ann attack Cy]
expect: { dead: [Cy, Di], held: { Bo: cupid } }
---
name: the Thief takes the Wolf-Hound and howls, which is a turn
seats: { Ann: werewolf, Bo: thief, Cy: villager, Di: villager, Ed: villager, Flo: villager }
centre: [wolf_hound, villager]
phases:
  - night: [Bo take 1, Bo howl, Bo attack Cy]
expect: { dead: [Cy], turned: [Bo] }
---
name: a Thief who leaves before taking the only wolf lets the village win
seats: { Ann: seer, Bo: thief, Cy: villager, Di: villager }
centre: [villager, werewolf]
phases:
  - night: [host remove Bo]
expect: { dead: [Bo], outcome: village, winners: [Ann, Cy, Di], held: { Bo: werewolf } }
---
name: the Wolf-Hound howls, is safe from the pack, and is a wolf to the Seer and the Fox
seats: { Ann: werewolf, Bo: villager, Cy: villager, Di: wolf_hound, Ed: seer, Flo: fox }
phases:
  - night: [Di howl, Ann attack Di, Di attack Bo, Ed inspect Di, Flo sniff Ed]
expect:
  dead: [Bo]
  seen: [[Di, true]]
  sniffed: [[Ed, true]]
  turned: [Di]
  refused: [Ann attack Di]
---
name: a silent Wolf-Hound is a Villager, and cannot howl later
seats: { Ann: werewolf, Bo: wolf_hound, Cy: seer, Di: villager, Ed: villager }
phases:
  - night: [Cy inspect Bo]
  - day: []
  - night: [Bo howl, Ann attack Bo]
expect: { dead: [Bo], seen: [[Bo, false]], refused: [Bo howl] }
---
name: a howl that brings parity wins at dawn, on a peaceful night too
rules: { peaceful_first_night: true }
seats: { Ann: werewolf, Bo: wolf_hound, Cy: seer, Di: villager }
phases:
  - night: [Bo howl]
expect: { dead: [], outcome: wolves, winners: [Ann, Bo], turned: [Bo] }
