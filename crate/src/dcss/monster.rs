//! One monster as it stands before the player: a kind, with its weapons, heads, colour and statuses.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    bestiary::{Attack, Flag, Flavour, KINDS, KINDS_2015, Kind, UGLY_COLOURS},
    defence::Holiness,
    rules::Rules,
    weapon::{Brand, Weapon},
};
use crate::{
    names,
    refusal::{Refusal, Result, refuse},
};

/// The length of a monster's list of attacks, heads apart.
const MOST_ATTACKS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum MonsterStatus {
    Might,
    Berserk,
    Haste,
    Slow,
    Weak,
    Invisible,
}

/// What differs from one spawn of a kind to the next.
#[derive(Clone, Debug, Default)]
pub struct Spawn {
    pub weapon: Option<Weapon>,
    pub offhand: Option<Weapon>,
    pub statuses: Vec<MonsterStatus>,
    pub heads: Option<i32>,
    pub merged: Option<i32>,
    pub variant: Option<String>,
    pub base: Option<&'static Kind>,
}

#[derive(Clone, Debug)]
pub struct Monster {
    pub name: String,
    /// Absent for a custom monster, and under the 2015 rules.
    pub kind: Option<&'static Kind>,
    pub spawn: Spawn,
    pub hd: i32,
    /// Before weapons.
    pub to_hit: i32,
    pub speed: i32,
    pub attack_energy: i32,
    pub attacks: Vec<Attack>,
}

pub fn base_to_hit(hd: i32, fighter: bool) -> i32 {
    18 + if fighter { 5 } else { 3 } * hd / 2
}

impl Monster {
    /// Plain attacks at normal speed.
    pub fn plain(name: &str, ratings: &[i32], hd: i32, to_hit: i32) -> Self {
        let attacks = ratings.iter().map(|&rating| Attack::new("hit", rating, Flavour::Plain)).collect();
        let name = name.to_owned();
        Self { name, kind: None, spawn: Spawn::default(), hd, to_hit, speed: 10, attack_energy: 10, attacks }
    }

    pub fn of_2015(name: &str, heads: Option<i32>, rules: &Rules) -> Result<Self> {
        let kind = names::find("monster in the 2015 rules called", name, &KINDS_2015, |kind| kind.name)?;
        let bites = match (kind.name, heads) {
            ("hydra", _) if rules.hydra_bites_with_each_head => heads.unwrap_or(6),
            ("hydra", _) | (_, None) => 1,
            (name, Some(_)) => refuse!("heads applies only to a hydra, not to \"{name}\"."),
        };
        Ok(Self::plain(kind.name, &kind.ratings.repeat(bites as usize), kind.hd, base_to_hit(kind.hd, false)))
    }

    pub fn spawn(kind: &'static Kind, mut spawn: Spawn) -> Result<Self> {
        check(kind, &spawn)?;
        let body = with_variant(spawn.base.unwrap_or(kind), &mut spawn.variant)?;
        let kind = if spawn.base.is_some() { kind } else { body };
        spawn.heads = body.heads().map(|[_, usual, _]| spawn.heads.unwrap_or(usual));
        let mut monster = Self {
            name: match spawn.base {
                Some(base) if kind.name == "spectral thing" => format!("spectral {}", base.name),
                Some(base) => format!("{} {}", base.name, kind.name),
                None => kind.name.clone(),
            },
            kind: Some(kind),
            hd: body.hd,
            to_hit: base_to_hit(body.hd, kind.has(Flag::Fighter)) + if kind.has(Flag::Halo) { 5 } else { 0 },
            speed: body.speed,
            attack_energy: body.attack_energy,
            attacks: attacks_of(body, &spawn)?,
            spawn,
        };
        if monster.spawn.base.is_some() {
            monster.raise_as(&kind.name);
        }
        if let Some(weapon) = monster.spawn.weapon.filter(|_| kind.is_dancing_weapon()) {
            monster.attacks[0].rating = 2 * weapon.base.damage;
            monster.speed = 30 - weapon.base.delay;
        }
        Ok(monster)
    }

    /// Turns a living monster's attacks and speed into those of its zombie, or of the zombie's kin.
    fn raise_as(&mut self, undead: &str) {
        if undead == "draugr" {
            self.attacks.insert(0, Attack::new("hit", 5 + 4 * self.hd / 3, Flavour::Doom));
            self.attacks.truncate(self.spawn.heads.map_or(MOST_ATTACKS, |heads| heads as usize + 1));
        }
        for attack in &mut self.attacks {
            attack.rating = (4 * attack.rating / 5).max(1);
            attack.flavour = match (attack.flavour, undead) {
                (
                    kept @ (Flavour::Reach
                    | Flavour::Crush
                    | Flavour::Trample
                    | Flavour::Drag
                    | Flavour::Doom),
                    _,
                ) => kept,
                (_, "simulacrum") => Flavour::Cold,
                (_, "spectral thing" | "bound soul") => Flavour::Drain,
                _ => Flavour::Plain,
            };
        }
        if matches!(undead, "zombie" | "simulacrum") {
            self.speed = (self.speed - 2).max(3);
        }
    }

    /// Whether it is a hydra that these rules give a single bite.
    pub fn lacks_heads_under(&self, rules: &Rules) -> bool {
        self.name == "hydra" && !rules.hydra_bites_with_each_head
    }

    pub fn is(&self, name: &str) -> bool {
        self.kind.is_some_and(|kind| kind.name == name)
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.kind.is_some_and(|kind| kind.has(flag))
    }

    pub fn is_under(&self, status: MonsterStatus) -> bool {
        self.spawn.statuses.contains(&status)
    }

    pub fn holiness(&self) -> &'static [Holiness] {
        self.kind.map_or(&[Holiness::Natural], |kind| &kind.holiness)
    }

    pub fn is_evil(&self) -> bool {
        self.holiness().iter().any(|holiness| holiness.is_evil())
    }

    /// What it holds in melee: a launcher is put away.
    pub fn weapons(&self) -> impl Iterator<Item = Weapon> {
        [self.spawn.weapon, self.spawn.offhand].into_iter().flatten().filter(|weapon| !weapon.base.ranged)
    }

    /// The weapon that the attack at this place in the list strikes with.
    pub fn weapon_for(&self, slot: usize) -> Option<Weapon> {
        let wields = matches!(self.attacks[slot].verb.as_str(), "hit" | "weap_only")
            && (slot == 0 || !self.is("draugr"));
        let offhand = self.spawn.offhand.filter(|_| slot % 2 == 1);
        offhand.or(self.spawn.weapon).filter(|weapon| wields && !weapon.base.ranged)
    }

    pub fn is_invisible(&self) -> bool {
        self.has(Flag::Invis) || self.is_under(MonsterStatus::Invisible)
    }

    /// What a step on dry land costs it: `monster::action_energy`.
    pub fn move_energy(&self) -> i32 {
        let usual = self.spawn.base.or(self.kind).map_or(10, |body| body.move_energy);
        if self.is("shadowghast") && self.is_invisible() { usual - 3 } else { usual }
    }

    /// What devious weapons add, to both accuracy and damage.
    pub fn devious_bonus(&self) -> i32 {
        6 * self.weapons().filter(|weapon| weapon.is(Brand::Devious)).count() as i32
    }
}

impl Spawn {
    /// The commonest weapons of a kind, unbranded unless most of them have one brand.
    pub fn usual(kind: &Kind) -> Self {
        let arm = |shares: &[(String, i32)]| {
            let gear = kind.gear.as_ref()?;
            let brand = gear
                .brands
                .first()
                .filter(|(_, share)| *share > 50)
                .and_then(|(name, _)| Brand::spelled(name));
            let weapon = Weapon::parse(&shares.first()?.0).ok()?;
            Some(if weapon.staff().is_some() {
                weapon
            } else {
                Weapon { plus: gear.mean_plus, brand, ..weapon }
            })
        };
        Self {
            weapon: kind.gear.as_ref().and_then(|gear| arm(&gear.weapons)),
            offhand: kind.gear.as_ref().and_then(|gear| arm(&gear.offhands)),
            statuses: kind.has(Flag::Berserker).then_some(MonsterStatus::Berserk).into_iter().collect(),
            variant: kind.is_ugly().then(|| UGLY_COLOURS[0].0.to_owned()),
            // A zombie can be of anything, so this is only somewhere to start.
            base: kind.has(Flag::Derived).then(|| Kind::named("ogre").ok()).flatten(),
            ..Self::default()
        }
    }
}

/// Refuses what does not apply to this kind, and what it needs but lacks.
fn check(kind: &Kind, spawn: &Spawn) -> Result<()> {
    let body = spawn.base.unwrap_or(kind);
    let (name, body_name) = (&kind.name, &body.name);
    let fault = match () {
        () if !body.is_known() => {
            format!(
                "The figures of \"{body_name}\" differ from one to the next; describe it as a custom monster."
            )
        }
        () if spawn.base.is_some() && body.has(Flag::Derived) => {
            format!("base must be the monster as it lived, not \"{body_name}\".")
        }
        () if body.has(Flag::Derived) => {
            format!("\"{name}\" needs a base: the living monster that it was made from.")
        }
        () if spawn.base.is_some() && !kind.has(Flag::Derived) => {
            format!("base applies only to a zombie and its kin, not to \"{name}\".")
        }
        () if spawn.heads.is_some() && body.heads().is_none() => {
            format!("heads applies only to a hydra, not to \"{body_name}\".")
        }
        () if spawn.merged.is_some() && !body.merges() => {
            format!("merged applies only to a slime creature, not to \"{body_name}\".")
        }
        () if spawn.offhand.is_some() && !kind.has(Flag::TwoWeapons) => {
            format!("offhand applies only to a monster that wields two weapons, not to \"{name}\".")
        }
        () if kind.is_dancing_weapon() && spawn.weapon.is_none_or(|weapon| weapon.base.ranged) => {
            "A dancing weapon needs a weapon: the melee weapon that it is.".to_owned()
        }
        () if body.is_ugly() && spawn.variant.is_none() => {
            format!("\"{body_name}\" needs a variant, one of {}.", names::list(&body.variants()))
        }
        () => return Ok(()),
    };
    Err(Refusal::new(fault))
}

/// Checks the variant, tidies its spelling, and finds its own kind if it has one.
fn with_variant(kind: &'static Kind, variant: &mut Option<String>) -> Result<&'static Kind> {
    let Some(given) = variant else { return Ok(kind) };
    *given = names::find(&format!("{} variant", kind.name), given, kind.variants(), |name| name)?.to_owned();
    Ok(KINDS.iter().find(|other| other.name == kind.name && other.variant == *variant).unwrap_or(kind))
}

fn attacks_of(body: &Kind, spawn: &Spawn) -> Result<Vec<Attack>> {
    let mut attacks = if body.has(Flag::Explodes) { Vec::new() } else { body.attacks.clone() };
    if let Some(heads) = spawn.heads {
        attacks = vec![attacks[0].clone(); heads as usize];
    }
    if let Some(merged) = spawn.merged {
        attacks[0].rating *= merged;
    }
    let variant = spawn.variant.as_deref();
    if let Some((_, flavour)) =
        UGLY_COLOURS.iter().find(|(colour, _)| body.is_ugly() && variant == Some(colour))
    {
        attacks[0].flavour = *flavour;
    }
    if let Some(colour) = variant.filter(|_| body.name == "Tiamat") {
        attacks.extend(Kind::named(&format!("{colour} draconian"))?.attacks.get(1).cloned());
    }
    Ok(attacks)
}
