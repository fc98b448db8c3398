//! The rules, run on a release that exists only here.

use super::{
    actor::{
        Defence, Monster, Spawn, Target,
        character::{Character, Sheet},
    },
    advice::{Goal, Judge},
    encounter::{Encounter, Setting, duel::Duel, place::Population},
    release::{Release, RuleSet, Rules, Texts},
};
use crate::effort::Effort;

/// Its rat bites for 9 rather than 3, and its damage rolls start at 0 rather than 1.
fn made_up() -> &'static Release {
    let row = |line: &str| {
        let is_rat = line.starts_with(r#"{"name":"rat","#);
        if is_rat { line.replace(r#""rating":3"#, r#""rating":9"#) } else { line.to_owned() }
    };
    let monsters = Texts::DCSS_0_34.monsters.lines().map(row).collect::<Vec<_>>().join("\n").leak();
    let rules = Rules { lowest_damage_roll: 0, ..Rules::DCSS_0_34 };
    Box::leak(Box::new(Release::new(rules, &Texts { monsters, ..Texts::DCSS_0_34 })))
}

fn spawn(release: &'static Release, name: &str) -> Monster {
    Monster::spawn(release, release.monster(name).unwrap(), Spawn::default()).unwrap()
}

#[test]
fn both_changes_show_in_the_damage() {
    let (real, made_up) = (RuleSet::default().release(), made_up());
    // On AC 0 and EV 0, 39 swings in 40 land, for the mean of the roll. A yak's is up to 18.
    for (release, name, mean_roll) in
        [(real, "rat", 2.0), (made_up, "rat", 4.5), (real, "yak", 9.5), (made_up, "yak", 9.0)]
    {
        let per_turn =
            Encounter::new(&spawn(release, name), Defence::default(), Setting::default()).per_turn();
        assert!((per_turn - 0.975 * mean_roll).abs() < 1e-12, "{name}: {per_turn}");
    }
}

#[test]
fn they_reach_duels_and_advice() {
    let figures = |release: &'static Release| {
        let character = Character::new(release, release.species("Human").unwrap(), 1, [8; 3]);
        let (sheet, rat) = (Sheet::of(&character), spawn(release, "rat"));
        let duel = Duel::new(&sheet, &rat, Target::bare(&rat), Setting::default()).unwrap();
        let win = duel.solve(false, false, &Effort::full(&|_, _| ())).unwrap().at(8).win;
        let judge =
            Judge::new(Goal::default(), 100, Population::of_one(rat.clone()), vec![Target::bare(&rat)], None);
        (win, judge.verdict(&sheet).per_turn)
    };
    let ((real_win, real_taken), (win, taken)) = (figures(RuleSet::default().release()), figures(made_up()));
    assert!(win < real_win - 0.1, "{win} against {real_win}");
    assert!((taken / real_taken - 4.5 / 2.0).abs() < 1e-12);
}
