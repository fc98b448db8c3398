//! Poison and constriction over several turns, against a seeded simulation that rolls the game's own dice.

use serde_json::{Value, json};

use crate::{ask, number, simulation::Dice, with};

const FIGHTS: i32 = 60_000;
/// AC 16 has a GDR of 32%.
const AC: i32 = 16;
const EV: i32 = 14;

#[derive(Clone, Copy, PartialEq)]
enum Attack {
    Plain(i32),
    Poison(i32),
    Crush(i32),
}

/// Its figures are those of the game's file.
struct Snake {
    name: &'static str,
    place: &'static str,
    hd: i32,
    speed: i32,
    attacks: &'static [Attack],
}

const SNAKES: [Snake; 2] = [
    Snake { name: "black mamba", place: "Lair", hd: 7, speed: 18, attacks: &[Attack::Poison(20)] },
    Snake {
        name: "anaconda",
        place: "Snake",
        hd: 11,
        speed: 18,
        attacks: &[Attack::Crush(6), Attack::Plain(20)],
    },
];

impl Snake {
    fn lands(&self, held: bool, dice: &mut Dice) -> bool {
        let ev = 2 * if held { EV - 10 } else { EV };
        match dice.below(40) {
            0 => true,
            1 => false,
            _ => dice.below(18 + 3 * self.hd / 2 + 1) >= (dice.below(ev) + dice.below(ev + 1)) / 2,
        }
    }

    fn round(&self, held: &mut bool, dice: &mut Dice) -> i32 {
        let mut lost = 0;
        for &attack in self.attacks {
            let lands = self.lands(*held, dice);
            match attack {
                Attack::Crush(_) => *held |= lands && dice.below(3) < 2,
                Attack::Plain(rating) | Attack::Poison(rating) if lands => {
                    let damage = (1 + dice.below(rating)
                        - dice.below(AC + 1).max((32 * rating / 100).min(AC / 2)))
                    .max(0);
                    let poisons = attack == Attack::Poison(rating) && damage > 0 && dice.below(3) == 0;
                    lost += damage + if poisons { 2 * self.hd + dice.below(2 * self.hd + 1) } else { 0 };
                }
                _ => (),
            }
        }
        if let (true, Attack::Crush(rating)) = (*held, self.attacks[0]) {
            let squeeze = (rating + dice.below(rating + 1) - dice.below(AC + 1) / 2).max(0);
            lost += dice.rounded(10 * squeeze, self.speed);
        }
        lost
    }

    fn assert_kills(&self, hp: i32, turns: i32, exact: &Value) {
        let (mut dice, mut deaths) = (Dice(hp as u64), 0);
        for _ in 0..FIGHTS {
            let (mut energy, mut held, mut lost) = (70 + dice.below(10), false, 0);
            for _ in 0..turns {
                energy += self.speed;
                while energy >= 80 {
                    lost += self.round(&mut held, &mut dice);
                    energy -= 10;
                }
            }
            deaths += i32::from(lost >= hp);
        }
        let share = f64::from(deaths) / f64::from(FIGHTS);
        let error = (share * (1.0 - share) / f64::from(FIGHTS)).sqrt();
        assert!(
            share > 0.01 && (number(exact) - share).abs() < 4.0 * error,
            "{}: {exact}, not {share}",
            self.name
        );
    }
}

#[test]
fn death_a_grid_and_threats_agree_with_the_simulation() {
    for snake in SNAKES {
        let scene = json!({"defence": {"ac": AC, "ev": EV}, "lasting": true});
        let query = with(&scene, &json!({"monster": {"name": snake.name}, "hp": 45, "turns": 4}));
        snake.assert_kills(45, 4, &ask(&with(&query, &json!({"ask": "incoming"})))["death"]);
        let grid = ask(&with(
            &query,
            &json!({"ask": "grid", "measure": "death", "ac": [AC - 6, AC, 1], "ev": [EV - 6, EV, 1]}),
        ));
        snake.assert_kills(45, 4, &grid["values"][6][6]);
        let threats = ask(&with(&scene, &json!({"ask": "threats", "place": snake.place, "hp": 18})));
        let row =
            threats["threats"].as_array().unwrap().iter().find(|row| row["name"] == snake.name).unwrap();
        snake.assert_kills(18, 1, &row["melee"]["kills"]);
    }
}

#[test]
fn the_reduction_factor_leaves_them_out() {
    for snake in SNAKES {
        let query =
            json!({"ask": "incoming", "defence": {"ac": AC, "ev": EV}, "monster": {"name": snake.name}});
        let (brief, lasting) = (ask(&query), ask(&with(&query, &json!({"lasting": true}))));
        assert_eq!(brief["factor"], lasting["factor"]);
        let later = number(&brief["poison"]) + number(&brief["grab"]) * number(&brief["squeeze"]);
        assert!(later > 0.5 && (number(&lasting["mean"]) - number(&brief["mean"]) - later).abs() < 1e-9);
    }
}
