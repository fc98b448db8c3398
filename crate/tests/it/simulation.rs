//! A duel played out turn by turn with a seeded generator: the solver's check, and its peer in the benchmark.
//!
//! Each action's damage and each round's is drawn from a table, which is quicker than rolling the game's dice.
//! It leaves out a turn's shared blocks and retaliation, so it is right only for a duel that has neither.

use serde_json::{Value, json};

pub fn ask(query: &Value) -> Value {
    serde_json::from_str(&hitdice::answer(&query.to_string()).unwrap()).unwrap()
}

/// A distribution as equally likely slices.
pub fn slices(chances: &Value) -> Vec<i16> {
    const SLICES: f64 = 16_384.0;
    let (mut table, mut below) = (Vec::new(), 0.0);
    for (chance, value) in chances.as_array().unwrap().iter().zip(0..) {
        below += chance.as_f64().unwrap();
        table.resize((below * SLICES).round() as usize, value);
    }
    table
}

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, sides: i32) -> i32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * sides as u64) >> 32) as i32
    }

    pub fn rounded(&mut self, numerator: i32, denominator: i32) -> i32 {
        (numerator + self.below(denominator)) / denominator
    }

    pub fn draw(&mut self, table: &[i16]) -> i32 {
        table[self.below(table.len() as i32) as usize].into()
    }
}

pub struct Fight {
    pub max_hp: i32,
    dealt: Vec<i16>,
    /// In hundredths of an aut.
    delay: i32,
    /// By heads, for a hydra.
    taken: Vec<Vec<i16>>,
    heads: usize,
    weapon: String,
    monster_hp: i32,
    hd: i32,
    speed: i32,
    cost: i32,
    heals_fast: bool,
}

impl Fight {
    /// From a `duel` query.
    pub fn of(query: &Value) -> Self {
        let (character, monster) = (&query["character"], &query["monster"]);
        let sheet = ask(&json!({"ask": "character", "character": character}));
        let attack = ask(&json!({"ask": "outgoing", "character": character, "monster": monster}));
        let about = ask(&json!({"ask": "monster", "monster": monster}));
        let heads = monster["heads"].as_u64().unwrap_or(0) as usize;
        let taken = |count: usize| {
            let mut monster = monster.clone();
            if heads > 0 {
                monster["heads"] = count.max(1).into();
            }
            slices(
                &ask(&json!({"ask": "incoming", "defence": sheet["defence"], "monster": monster}))["damage"],
            )
        };
        let number = |value: &Value| value.as_f64().unwrap();
        Self {
            max_hp: number(&sheet["hp"]) as i32,
            dealt: slices(&attack["damage"]),
            delay: (100.0 * number(&attack["delay"])).round() as i32,
            taken: (0..=if heads > 0 { 20 } else { 0 }).map(taken).collect(),
            heads,
            weapon: character["equipment"][0].as_str().unwrap_or_default().to_owned(),
            monster_hp: monster["hp"].as_f64().unwrap_or(number(&about["mean_hp"])) as i32,
            hd: number(&about["hd"]) as i32,
            speed: number(&about["speed"]) as i32,
            cost: (number(&about["speed"]) / number(&about["rounds_per_turn"])).round() as i32,
            heals_fast: ["troll", "hydra"].iter().any(|name| about["name"].as_str().unwrap().contains(name)),
        }
    }

    /// The share of fights won, and the mean number of actions.
    pub fn run(&self, hp: i32, fights: i32) -> (f64, f64) {
        let (mut dice, mut wins, mut actions) = (Dice(hp as u64), 0, 0);
        let weapon = ["vampiric", "axe", "flaming"].map(|word| self.weapon.contains(word));
        for _ in 0..fights {
            wins += i32::from(self.play(hp, weapon, &mut dice, &mut actions));
        }
        (f64::from(wins) / f64::from(fights), f64::from(actions) / f64::from(fights))
    }

    fn play(
        &self,
        mut hp: i32,
        [vampiric, edged, flaming]: [bool; 3],
        dice: &mut Dice,
        actions: &mut i32,
    ) -> bool {
        let (mut left, mut heads) = (self.monster_hp, self.heads);
        let (mut energy, mut counter) = (70 + dice.below(10), dice.below(100));
        loop {
            *actions += 1;
            let dealt = dice.draw(&self.dealt);
            left -= dealt;
            if left <= 0 {
                return true;
            }
            if vampiric && dealt > 0 && dice.below(5) < 3 {
                hp += 1 + dice.below(dealt);
            }
            // Flame adds at least 1, so its cuts of under 4 show as up to 4 or 5.
            if edged && heads > 0 && (dealt >= 4 + i32::from(flaming) || dealt > 0 && dice.below(2) == 0) {
                heads -= 1;
                if heads == 0 {
                    return true;
                } else if !flaming && heads < 19 {
                    heads += 2;
                    left = (left + 8 + dice.below(8)).min(self.monster_hp);
                }
            }
            let auts = dice.rounded(self.delay, 100);
            counter += dice.rounded((20 + self.max_hp / 6) * auts, 10);
            (hp, counter) = ((hp + counter / 100).min(self.max_hp), counter % 100);
            energy += dice.rounded(self.speed * auts, 10);
            while energy >= 80 {
                let divisor = dice.rounded(15 - self.hd, 4).max(1);
                if left < self.monster_hp
                    && (self.heals_fast || dice.below(25) < dice.rounded(self.hd, divisor).max(1))
                {
                    left += 1;
                }
                hp -= dice.draw(&self.taken[heads]);
                if hp <= 0 {
                    return false;
                }
                energy -= self.cost;
            }
        }
    }
}
