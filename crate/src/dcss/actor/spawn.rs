//! What differs from one monster of a kind to the next.

use super::{Ranged, Weapon};
use crate::{
    dcss::{
        release::{Flag, Gear, Kind, Release},
        terms::{Brand, MonsterStatus},
    },
    names,
    refusal::{Refusal, Result},
};

/// A weapon or a brand is plausible if this percentage of spawns have it.
const PLAUSIBLE_PERCENT: i32 = 4;

#[derive(Clone, Debug, Default)]
pub struct Spawn {
    pub weapon: Option<Weapon>,
    pub offhand: Option<Weapon>,
    pub ranged: Option<Ranged>,
    pub statuses: Vec<MonsterStatus>,
    pub heads: Option<i32>,
    pub merged: Option<i32>,
    pub variant: Option<String>,
    pub base: Option<&'static Kind>,
}

impl Spawn {
    /// The commonest weapons of a kind, unbranded unless most of them have one brand, and what most of them shoot.
    pub fn usual(release: &'static Release, kind: &Kind) -> Self {
        let arm = |gear: &Gear, shares: &[(String, i32)]| {
            let brand = gear
                .brands
                .first()
                .filter(|(_, share)| *share > 50)
                .and_then(|(name, _)| Brand::spelled(name));
            Some(Weapon::parse(release, &shares.first()?.0).ok()?.enchanted(gear.mean_plus, brand))
        };
        Self {
            weapon: kind.gear.as_ref().and_then(|gear| arm(gear, &gear.weapons)),
            offhand: kind.gear.as_ref().and_then(|gear| arm(gear, &gear.offhands)),
            ranged: Ranged::usual(release, kind)
                .filter(|_| kind.shoots.as_ref().is_some_and(|shoots| shoots.armed_percent >= 50)),
            statuses: kind.has(Flag::Berserker).then_some(MonsterStatus::Berserk).into_iter().collect(),
            variant: kind.has(Flag::NeedsVariant).then(|| kind.variants[0].name.clone()),
            base: kind.undeath.as_ref().and_then(|undeath| release.monster(&undeath.example_base).ok()),
            ..Self::default()
        }
    }

    /// The spawns that may be the kind's worst: with the most heads or merges, and each heavy weapon, brand and colour.
    pub fn plausible(release: &'static Release, kind: &Kind) -> Vec<Self> {
        fn common(shares: &[(String, i32)]) -> impl Iterator<Item = &str> {
            shares.iter().filter(|(_, share)| *share >= PLAUSIBLE_PERCENT).map(|(name, _)| name.as_str())
        }
        let usual = Self {
            heads: kind.heads.map(|heads| heads.most),
            merged: kind.has(Flag::Merges).then_some(5),
            ..Self::usual(release, kind)
        };
        let mut spawns = vec![usual.clone()];
        if let Some(gear) = &kind.gear {
            let heaviest = |shares| {
                let weapons = common(shares).filter_map(|name| Weapon::parse(release, name).ok());
                weapons.max_by_key(|weapon| weapon.base.damage * weapon.base.hits)
            };
            let harmless =
                [Brand::Protection, Brand::Venom, Brand::Vampiric, Brand::Antimagic, Brand::Spectral];
            let brands =
                common(&gear.brands).filter_map(Brand::spelled).filter(|brand| !harmless.contains(brand));
            let (main, offhand) = (heaviest(&gear.weapons), heaviest(&gear.offhands));
            for brand in [usual.weapon.and_then(|weapon| weapon.brand)].into_iter().chain(brands.map(Some)) {
                let arm = |weapon: Weapon| weapon.enchanted(gear.mean_plus, brand);
                spawns.push(Self { weapon: main.map(arm), offhand: offhand.map(arm), ..usual.clone() });
            }
        }
        spawns.dedup_by_key(|spawn| (spawn.weapon, spawn.offhand));
        let last = spawns[spawns.len() - 1].clone();
        spawns.extend(
            kind.variants.iter().map(|variant| Self { variant: Some(variant.name.clone()), ..last.clone() }),
        );
        spawns
    }

    /// Each weapon that the kind is seen with, in each brand.
    pub fn weapon_choices(release: &'static Release, kind: &Kind, body: &Kind) -> Vec<Weapon> {
        let carrier = if kind.undeath.as_ref().is_some_and(|undeath| undeath.is_armed) { body } else { kind };
        let Some(gear) = &carrier.gear else { return Vec::new() };
        let bases: Vec<Weapon> =
            gear.weapons.iter().filter_map(|(name, _)| Weapon::parse(release, name).ok()).collect();
        let mut weapons = Vec::new();
        for brand in [None].into_iter().chain(gear.brands.iter().map(|(name, _)| Brand::spelled(name))) {
            let fitting = bases.iter().filter(|weapon| brand.is_none() || weapon.base.staff.is_none());
            weapons.extend(fitting.map(|weapon| weapon.enchanted(gear.mean_plus, brand)));
        }
        weapons
    }

    /// Refuses what does not apply to this kind, and what it needs but lacks.
    pub(super) fn check(&self, kind: &Kind) -> Result<()> {
        let body = self.base.unwrap_or(kind);
        let (name, body_name) = (&kind.name, &body.name);
        let fault = match () {
            () if !body.is_known() => {
                format!(
                    "The figures of \"{body_name}\" differ from one to the next; describe it as a custom monster."
                )
            }
            () if self.base.is_some() && body.undeath.is_some() => {
                format!("base must be the monster as it lived, not \"{body_name}\".")
            }
            () if body.undeath.is_some() => {
                format!("\"{name}\" needs a base: the living monster that it was made from.")
            }
            () if self.base.is_some() && kind.undeath.is_none() => {
                format!("base applies only to a zombie and its kin, not to \"{name}\".")
            }
            () if self.heads.is_some() && body.heads.is_none() => {
                format!("heads applies only to a hydra, not to \"{body_name}\".")
            }
            () if self.merged.is_some() && !body.has(Flag::Merges) => {
                format!("merged applies only to a slime creature, not to \"{body_name}\".")
            }
            () if self.offhand.is_some() && !kind.has(Flag::TwoWeapons) => {
                format!("offhand applies only to a monster that wields two weapons, not to \"{name}\".")
            }
            () if kind.has(Flag::IsWeapon) && self.weapon.is_none_or(|weapon| weapon.base.ranged) => {
                "A dancing weapon needs a weapon: the melee weapon that it is.".to_owned()
            }
            () if body.has(Flag::NeedsVariant) && self.variant.is_none() => {
                format!("\"{body_name}\" needs a variant, one of {}.", names::list(&body.variant_names()))
            }
            () => return self.ranged.map_or(Ok(()), |ranged| ranged.check(kind)),
        };
        Err(Refusal::new(fault))
    }
}
