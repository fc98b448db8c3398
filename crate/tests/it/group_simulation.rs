//! A fight against a group, played out with a seeded generator: the group solver's check, and its peer in the benchmark.
//!
//! It knows corridors, and up to eight monsters around the player. Damage is drawn from tables of single blows, so it
//! is right only for monsters that make one damaging attack in a round, and for a player with no auxiliary attacks.

use serde_json::{Value, json};

use crate::simulation::{Dice, ask, slices};

/// Chances are kept as so many parts.
const PARTS: i32 = 1 << 16;

struct Foe {
    mean_hp_tenths: i32,
    ac: i32,
    hd: i32,
    speed: i32,
    cost: i32,
    reach: i32,
    /// A round that is not blocked, when the player is free and when held.
    rounds: [Vec<i16>; 2],
    blocked: i32,
    grabs: i32,
    /// The rating of its constriction.
    grip: i32,
    struck: Vec<i16>,
    /// A swing that lands, before AC, and the chance that it does.
    swing: Vec<i16>,
    lands: i32,
}

#[derive(Clone, Copy, Default)]
struct Body {
    hp: i32,
    max_hp: i32,
    energy: i32,
    distance: i32,
}

pub struct Brawl {
    pub max_hp: i32,
    ac_hundredths: i32,
    blocks: i32,
    /// In hundredths of an aut.
    delay: i32,
    cleaves: bool,
    in_corridor: bool,
    distance: i32,
    foes: Vec<Foe>,
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn parts(chance: f64) -> i32 {
    (chance * f64::from(PARTS)) as i32
}

impl Foe {
    fn of(character: &Value, defence: &Value, monster: &Value) -> Self {
        let changed = |object: &Value, changes: Value| {
            let mut object = object.clone();
            object.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
            object
        };
        let incoming = |changes| {
            ask(&json!({"ask": "incoming", "defence": changed(defence, changes), "monster": monster}))
        };
        let outgoing = |changes| {
            ask(&json!({"ask": "outgoing", "character": character, "monster": changed(monster, changes)}))
        };
        let (free, about) = (incoming(json!({"sh": 0})), ask(&json!({"ask": "monster", "monster": monster})));
        let (attack, naked) = (outgoing(json!({})), outgoing(json!({"ac": 0, "ev": 0})));
        let is_named =
            |field: &str, word: &str| monster[field].as_str().is_some_and(|text| text.contains(word));
        let grips = [("ball python", 1), ("anaconda", 6)];
        Self {
            mean_hp_tenths: (10.0 * number(&about["mean_hp"])).round() as i32,
            ac: number(&monster["ac"]) as i32,
            hd: number(&about["hd"]) as i32,
            speed: number(&about["speed"]) as i32,
            cost: (number(&about["speed"]) / number(&about["rounds_per_turn"])).round() as i32,
            reach: if is_named("weapon", "spear") || is_named("weapon", "halberd") { 2 } else { 1 },
            rounds: [slices(&free["damage"]), slices(&incoming(json!({"sh": 0, "held": true}))["damage"])],
            blocked: parts(1.0 - number(&incoming(json!({}))["mean"]) / number(&free["mean"])),
            grabs: parts(number(&free["grab"])),
            grip: grips.iter().find(|(name, _)| monster["name"] == *name).map_or(0, |(_, grip)| *grip),
            struck: slices(&attack["damage"]),
            swing: slices(&naked["damage"]),
            lands: parts(number(&attack["hit"]) / number(&naked["hit"])),
        }
    }

    fn roll_hp(&self, dice: &mut Dice) -> i32 {
        let spread = dice.rounded(33 * self.mean_hp_tenths, 100);
        let sum = dice.below(2 * spread) + (0..7).map(|_| dice.below(2 * spread + 1)).sum::<i32>();
        dice.rounded(self.mean_hp_tenths - spread + sum / 8, 10).max(1)
    }
}

impl Brawl {
    /// From an `encounter` query, whose monsters all state their AC.
    pub fn of(query: &Value) -> Self {
        let character = &query["character"];
        let sheet = ask(&json!({"ask": "character", "character": character}));
        let mut foes = Vec::new();
        for mut monster in query["monsters"].as_array().unwrap().iter().cloned() {
            let count =
                monster.as_object_mut().unwrap().remove("count").map_or(1, |count| number(&count) as i32);
            foes.extend((0..count).map(|_| Foe::of(character, &sheet["defence"], &monster)));
        }
        let attack = ask(&json!({"ask": "outgoing", "character": character, "monster": {"name": "rat"}}));
        Self {
            max_hp: number(&sheet["hp"]) as i32,
            ac_hundredths: (100.0 * number(&sheet["defence"]["ac"])).round() as i32,
            blocks: number(&sheet["defence"]["blocks"]) as i32,
            delay: (100.0 * number(&attack["delay"])).round() as i32,
            cleaves: attack["skill"] == "axes",
            in_corridor: query["ground"] == "corridor",
            distance: query["distance"].as_i64().unwrap_or(1) as i32,
            foes,
        }
    }

    /// The share of fights won.
    pub fn run(&self, hp: i32, fights: i32) -> f64 {
        let mut dice = Dice(hp as u64);
        f64::from((0..fights).map(|_| i32::from(self.play(hp, &mut dice))).sum::<i32>()) / f64::from(fights)
    }

    fn play(&self, mut hp: i32, dice: &mut Dice) -> bool {
        let mut bodies = [Body::default(); 12];
        let bodies = &mut bodies[..self.foes.len()];
        for ((body, foe), index) in bodies.iter_mut().zip(&self.foes).zip(0..) {
            let (hp, distance) =
                (foe.roll_hp(dice), self.distance + if self.in_corridor { index } else { 0 });
            *body = Body { hp, max_hp: hp, energy: 70 + dice.below(10), distance };
        }
        let (mut holder, mut counter): (Option<usize>, _) = (None, dice.below(100));
        loop {
            let auts = self.act(bodies, dice);
            if bodies.iter().all(|body| body.hp <= 0) {
                return true;
            }
            holder = holder.filter(|&holder| bodies[holder].hp > 0);
            counter += dice.rounded((20 + self.max_hp / 6) * auts, 10);
            (hp, counter) = ((hp + counter / 100).min(self.max_hp), counter % 100);
            for (body, foe) in bodies.iter_mut().zip(&self.foes) {
                body.energy = if body.hp > 0 { body.energy + dice.rounded(foe.speed * auts, 10) } else { 0 };
            }
            let mut blocks = self.blocks;
            while let Some(index) = (0..bodies.len())
                .max_by_key(|&index| bodies[index].energy)
                .filter(|&index| bodies[index].energy >= 80)
            {
                hp -= self.monster_acts(index, bodies, (&mut blocks, &mut holder), dice);
                if hp <= 0 {
                    return false;
                }
            }
        }
    }

    /// The player attacks, steps up to a polearm, or waits. Gives the time that it takes.
    fn act(&self, bodies: &mut [Body], dice: &mut Dice) -> i32 {
        let target = bodies.iter().position(|body| body.hp > 0).unwrap();
        if bodies[target].distance > 1 {
            for body in bodies.iter_mut().filter(|_| self.foes[target].reach > 1) {
                body.distance -= 1;
            }
            return 10;
        }
        bodies[target].hp -= dice.draw(&self.foes[target].struck);
        for (body, foe) in bodies.iter_mut().zip(&self.foes).skip(target + 1) {
            if self.cleaves && body.distance == 1 && body.hp > 0 && dice.below(PARTS) < foe.lands {
                let swing = dice.draw(&foe.swing);
                body.hp -= (dice.rounded(7 * swing, 10) - dice.below(foe.ac + 1)).max(0);
            }
        }
        dice.rounded(self.delay, 100)
    }

    /// Gives the damage that it does.
    fn monster_acts(
        &self,
        index: usize,
        bodies: &mut [Body],
        (blocks, holder): (&mut i32, &mut Option<usize>),
        dice: &mut Dice,
    ) -> i32 {
        let (foe, distance) = (&self.foes[index], bodies[index].distance);
        let is_free = distance > foe.reach
            && !bodies.iter().any(|other| other.hp > 0 && other.distance == distance - 1);
        let body = &mut bodies[index];
        if body.hp < body.max_hp {
            let divisor = dice.rounded(15 - foe.hd, 4).max(1);
            body.hp += i32::from(dice.below(25) < dice.rounded(foe.hd, divisor).max(1));
        }
        if distance > foe.reach {
            (body.distance, body.energy) = (distance - i32::from(is_free), body.energy - 10);
            return 0;
        }
        body.energy -= foe.cost;
        if *blocks > 0 && dice.below(PARTS) < foe.blocked {
            *blocks -= 1;
            return 0;
        }
        let mut damage = dice.draw(&foe.rounds[usize::from(holder.is_some())]);
        if holder.is_none() && foe.grabs > 0 && dice.below(PARTS) < foe.grabs {
            *holder = Some(index);
        }
        if *holder == Some(index) {
            let ac = dice.rounded(self.ac_hundredths, 100);
            let past_ac = (foe.grip + dice.below(foe.grip + 1) - dice.below(ac + 1) / 2).max(0);
            damage += dice.rounded(10 * past_ac, foe.speed);
        }
        damage
    }
}
