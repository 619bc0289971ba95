name: an infected Hunter turns, does not shoot, and hunts the next night
seats: { Ann: wolf_father, Bo: hunter, Cy: villager, Di: villager, Ed: villager, Flo: villager }
phases:
  - night: [Ann attack Bo, Ann infect Cy, Ann infect Bo, Bo shoot Ann]
  - day: []
  - night: [Bo attack Cy, Ann infect Cy]
expect: { dead: [Cy], turned: [Bo], refused: [Ann infect Cy, Bo shoot Ann, Ann infect Cy] }
---
name: an infection is spent when the Witch heals, and nobody turns
seats: { Ann: wolf_father, Bo: witch, Cy: villager, Di: villager, Ed: villager }
phases:
  - night: [Ann attack Cy, Ann infect Cy, Bo heal Cy]
  - day: []
  - night: [Ann attack Cy, Ann infect Cy]
expect: { dead: [Cy], refused: [Ann infect Cy] }
---
name: the Elder's spare life comes before the infection
seats: { Ann: wolf_father, Bo: elder, Cy: villager, Di: villager, Ed: villager }
phases:
  - night: [Ann attack Bo, Ann infect Bo]
expect: { dead: [] }
---
name: an infected player who is also poisoned dies as what they were
seats: { Ann: wolf_father, Bo: witch, Cy: knight, Di: villager, Ed: villager }
phases:
  - night: [Ann attack Cy, Ann infect Cy, Bo poison Cy]
  - day: []
  - night: []
expect: { dead: [Cy] }
---
name: an infected Seer loses her power to her Apprentice, and keeps her last answer
seats:
  { Ann: wolf_father, Bo: seer, Cy: apprentice_seer, Di: villager, Ed: villager, Flo: villager }
phases:
  - night: [Ann attack Bo, Ann infect Bo, Bo inspect Ann, Cy inspect Ann]
  - day: []
  - night: [Bo inspect Di, Cy inspect Bo]
expect:
  dead: []
  turned: [Bo]
  held: { Cy: seer }
  seen: [[Ann, true], [Bo, true]]
  refused: [Cy inspect Ann, Bo inspect Di]
---
name: a pardoned Idiot who is infected gets no vote back, and no second pardon
seats: { Ann: wolf_father, Bo: idiot, Cy: villager, Di: villager, Ed: villager, Flo: villager }
phases:
  - night: []
  - day: [Ann vote Bo, Cy vote Bo, Di vote Bo, Ed vote Bo]
  - night: [Ann attack Bo, Ann infect Bo]
  - day: [Bo vote Cy, Cy vote Bo, Di vote Bo, Ed vote Bo]
expect: { dead: [Bo], turned: [Bo], refused: [Bo vote Cy] }
---
name: the White Wolf may kill the Wolf-Father, whose infection stands
seats:
  { Ann: wolf_father, Bo: white_wolf, Cy: werewolf, Di: villager, Ed: villager, Flo: villager }
phases:
  - night: []
  - day: []
  - night: [Ann attack Di, Bo betray Ann, Ann infect Di]
expect: { dead: [Ann], turned: [Di] }
---
name: the Big Bad Wolf has a second victim, who is neither a wolf nor the first
seats:
  { Ann: big_bad_wolf, Bo: werewolf, Cy: witch, Di: villager, Ed: villager, Flo: seer, Gus: villager }
phases:
  - night: [Bo attack Di, Ann maul Bo, Ann maul Di, Ann maul Ed, Cy heal Ed]
expect: { dead: [Di, Ed], refused: [Ann maul Bo, Ann maul Di, Cy heal Ed] }
---
name: he mauls no more once a wolf has left
seats:
  { Ann: big_bad_wolf, Bo: werewolf, Cy: villager, Di: villager, Ed: villager, Flo: villager }
phases:
  - night: [host remove Bo, Ann maul Cy]
  - day: []
  - night: [Ann maul Di]
expect: { dead: [Bo, Cy], refused: [Ann maul Di] }
---
name: the Bodyguard, the Elder, the Serial Killer and the Cursed meet a maul as the pack's attack
seats:
  { Ann: big_bad_wolf, Bo: bodyguard, Cy: elder, Di: serial_killer, Ed: cursed, Flo: villager }
phases:
  - night: [Bo protect Flo, Ann maul Flo]
  - day: []
  - night: [Ann maul Cy]
  - day: []
  - night: [Ann maul Di]
  - day: []
  - night: [Ann maul Ed]
expect: { dead: [], turned: [Ed] }
---
name: a peaceful first night has no infection and no maul
rules: { peaceful_first_night: true }
seats: { Ann: big_bad_wolf, Bo: wolf_father, Cy: villager, Di: villager, Ed: villager }
phases:
  - night: [Ann maul Cy, Bo infect Di]
expect: { dead: [], refused: [Ann maul Cy, Bo infect Di] }
---
name: the Sorcerer finds the Seer and not her Apprentice, looks innocent, and wins with the wolves
seats: { Ann: werewolf, Bo: sorcerer, Cy: seer, Di: apprentice_seer, Ed: villager }
phases:
  - night: [Bo scry Di, Bo scry Cy, Cy inspect Bo, Ann attack Ed]
  - day: []
  - night: [Bo scry Cy, Ann attack Bo]
  - day: [Ann vote Di, Cy vote Di]
expect:
  dead: [Bo, Di, Ed]
  outcome: wolves
  winners: [Ann, Bo]
  scried: [[Di, false], [Cy, true]]
  seen: [[Bo, false]]
  refused: [Bo scry Cy]
