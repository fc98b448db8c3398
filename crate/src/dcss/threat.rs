//! The most that a monster can take from the player between two of the player's actions.

use super::{
    bestiary::Kind,
    clock::Clock,
    defence::Defence,
    incoming::Melee,
    monster::{Monster, Spawn},
    rules::RuleSet,
    weapon::{Brand, Weapon},
};
use crate::dice::Dist;

/// A weapon or a brand is plausible if this percentage of spawns have it.
const PLAUSIBLE: i32 = 4;

pub struct Burst {
    pub monster: Monster,
    pub rounds: usize,
    pub damage: Dist,
}

impl Burst {
    /// `delay` is that of the player's action, in aut.
    pub fn of(monster: Monster, defence: Defence, delay: &Dist) -> Self {
        let clock = Clock::of(&monster);
        let by_rounds = clock.spend(Clock::starting_energy().plus(&delay.and_then(|auts| clock.gain(auts))));
        let rounds = by_rounds.len() - 1;
        let turns = Melee::new(RuleSet::Dcss034.rules(), &monster, defence, 0.0).turns(rounds, i32::MAX);
        let mut damage = Dist::default();
        for (left, turn) in by_rounds.iter().zip(&turns) {
            damage.add_part(left.mass(), &turn.unanswered);
        }
        Self { monster, rounds, damage }
    }

    /// With the weapon, heads, merge or colour that can do most.
    pub fn worst(kind: &'static Kind, defence: Defence, delay: &Dist) -> Option<Self> {
        let monsters =
            plausible_spawns(kind).into_iter().filter_map(|spawn| Monster::spawn(kind, spawn).ok());
        monsters.map(|monster| Self::of(monster, defence, delay)).max_by_key(|burst| burst.damage.max())
    }
}

fn plausible_spawns(kind: &Kind) -> Vec<Spawn> {
    let usual = Spawn {
        heads: kind.heads().map(|[.., most]| most),
        merged: kind.merges().then_some(5),
        ..Spawn::usual(kind)
    };
    let mut spawns = vec![usual.clone()];
    if let Some(gear) = &kind.gear {
        let common = |shares: &'_ [(String, i32)]| {
            shares
                .iter()
                .filter(|(_, share)| *share >= PLAUSIBLE)
                .map(|(name, _)| name.clone())
                .collect::<Vec<_>>()
        };
        let heaviest = |shares| {
            common(shares)
                .iter()
                .filter_map(|name| Weapon::parse(name).ok())
                .max_by_key(|weapon| weapon.base.damage * weapon.base.hits)
        };
        let hurtful = |brand: &Brand| {
            !matches!(
                brand,
                Brand::Protection | Brand::Venom | Brand::Vampiric | Brand::Antimagic | Brand::Spectral
            )
        };
        let brands = common(&gear.brands)
            .iter()
            .filter_map(|name| Brand::spelled(name))
            .filter(hurtful)
            .map(Some)
            .collect::<Vec<_>>();
        let (main, offhand) = (heaviest(&gear.weapons), heaviest(&gear.offhands));
        for brand in [usual.weapon.and_then(|weapon| weapon.brand)].into_iter().chain(brands) {
            let arm = |weapon: Weapon| {
                if weapon.staff().is_some() {
                    weapon
                } else {
                    Weapon { plus: gear.mean_plus, brand, ..weapon }
                }
            };
            spawns.push(Spawn { weapon: main.map(arm), offhand: offhand.map(arm), ..usual.clone() });
        }
    }
    spawns.dedup_by_key(|spawn| (spawn.weapon, spawn.offhand));
    let variants = kind
        .variants()
        .into_iter()
        .map(|variant| Spawn { variant: Some(variant.to_owned()), ..spawns[spawns.len() - 1].clone() });
    let variants: Vec<Spawn> = variants.collect();
    spawns.into_iter().chain(variants).collect()
}
