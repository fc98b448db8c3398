//! The query `threats`: what each monster of a place can do to one build.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    assault::situation,
    census::{Census, CensusAnswer},
    character_input::{CharacterInput, CurrentRules},
    defence::{DefenceInput, aura_chance},
    limits::{self, forbid, within},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        action::{attack::attack_delay, melee::lasting_effects},
        actor::{
            Monster, Target,
            character::{Bearing, Sheet},
        },
        caveat::Caveat,
        effect::poison::Lasting,
        encounter::{
            Encounter, Setting,
            breakdown::HexOdds,
            other_weapons, place,
            threat::{Burst, ThreatRating},
        },
        release::{Flag, Hardships, Kind},
    },
    dice::Dist,
    effort::Effort,
    names,
    refusal::Result,
};

#[derive(Deserialize, Tsify)]
pub struct ThreatsQuery {
    #[serde(default)]
    rules: CurrentRules,
    /// A level, a branch, `all` or `uniques`.
    place: String,
    /// Gives the defence and the attack delay. Without one, `defence` is used, and actions of one turn.
    #[serde(default)]
    character: Option<CharacterInput>,
    #[serde(default)]
    defence: Option<DefenceInput>,
    hp: i32,
    #[serde(default)]
    aura: i32,
    /// Lists all that one floor really holds, and not only its own table.
    #[serde(default)]
    census: bool,
    /// Counts poison and constriction.
    #[serde(default)]
    lasting: bool,
    /// Counts spells and shots. Each monster is rated from this far or from beside the player, whichever is worse.
    #[serde(default)]
    distance: Option<i32>,
}

#[derive(Serialize, Tsify)]
pub struct ThreatsAnswer {
    threats: Vec<Threat>,
    /// The least corrosion that a character has in this place.
    corrosion: i32,
    #[serde(flatten)]
    census: Option<CensusAnswer>,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct Threat {
    name: &'static str,
    /// Of the place's monsters.
    share: Option<f64>,
    /// Its ways to do harm other than melee. Only a query with a distance counts spells and missiles.
    other_weapons: Vec<&'static str>,
    lasting_effects: Vec<&'static str>,
    /// Null for a monster that differs too much from one to the next to be rated.
    melee: Option<ThreatMelee>,
}

#[derive(Serialize, Tsify)]
pub struct ThreatMelee {
    /// As it is usually armed and armoured.
    monster: MonsterInput,
    per_turn: f64,
    /// The most that it can take before the player acts again.
    most: i32,
    /// The chance that it takes `hp` in that time.
    kills: f64,
    /// The rounds, weapon, heads, merge or colour that those two suppose.
    worst_case: String,
    /// The monster of that worst case.
    worst: MonsterInput,
    /// The attack, spell or missile that does most in it, and from how far.
    worst_action: Option<String>,
    worst_distance: i32,
    hexes: Vec<HexOdds>,
    /// The chance in a turn of paralysis, petrification, confusion, banishment or sleep.
    disabled: f64,
    /// What is not counted, and can double the damage.
    dangers: Vec<Caveat>,
}

fn describe(burst: &Burst) -> String {
    let spawn = &burst.monster.spawn;
    let parts = [
        (burst.rounds > 1).then(|| format!("{} rounds", burst.rounds)),
        spawn
            .weapon
            .map(|weapon| format!("{weapon}{}", if spawn.offhand.is_some() { " and another" } else { "" })),
        spawn.heads.map(|heads| format!("{heads} heads")),
        spawn.merged.map(|merged| format!("{merged} merged")),
        spawn.variant.clone(),
        spawn.statuses.first().map(names::label),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

impl Query for ThreatsQuery {
    type Answer = ThreatsAnswer;

    fn answer(self, effort: &Effort) -> Result<ThreatsAnswer> {
        let (release, mut notes) = (self.rules.release(), Vec::new());
        let hp = within("hp", self.hp, limits::HP)?;
        let distraction = aura_chance(release.rules.aura, self.aura)?;
        forbid(
            &[("defence", self.defence.is_some() && self.character.is_some())],
            "a query with a character",
        )?;
        let foes = release.monsters().filter(|kind| kind.is_foe() && !kind.has(Flag::Ally));
        let census = self.census.then(|| Census::of(release, &self.place)).transpose()?;
        let (hardships, kinds): (Hardships, Vec<(Option<f64>, &Kind)>) =
            match (&census, &*names::fold(&self.place)) {
                (Some(census), _) => (release.hardships_on(census.floor), census.shares()),
                (_, "all") => (Hardships::default(), foes.map(|kind| (None, kind)).collect()),
                (_, "uniques") => (
                    Hardships::default(),
                    foes.filter(|kind| kind.has(Flag::Unique)).map(|kind| (None, kind)).collect(),
                ),
                _ => {
                    let levels = release.levels_of(&self.place)?;
                    let kinds = place::kinds_in(release, &levels)?.into_iter();
                    (levels[0].hardships, kinds.map(|(share, kind)| (Some(share), kind)).collect())
                }
            };
        let character = self.character.as_ref().map(|character| character.resolve(release)).transpose()?;
        let character = character.map(|character| character.under(hardships));
        let sheet = character.as_ref().map(Sheet::of);
        notes.extend(hardships.caveats(sheet.is_some()));
        notes.extend(sheet.iter().flat_map(|sheet| sheet.uncounted(Bearing::Defence)));
        let (defence, delay) = match &sheet {
            Some(sheet) => (sheet.defence(), attack_delay(sheet)),
            None => {
                (self.defence.unwrap_or_default().resolve(&release.rules, &mut notes)?, Dist::constant(10))
            }
        };
        effort.spend(
            kinds.len() as f64
                * if self.distance.is_some() { 1e6 } else { 2e5 }
                * (delay.mean() / 10.0).max(1.0).powi(2),
            "the attack delay",
        )?;
        let xl = character.as_ref().map(|character| character.xl);
        let assault = self.distance.map(|distance| situation(distance, Some(hp), xl)).transpose()?;
        let setting = Setting { lasting: Lasting::when(self.lasting), assault, ..Setting::default() };
        let melee = |kind: &'static Kind, monster: &Monster| {
            let ThreatRating { burst, per_turn, hexes, disabled, dangers } =
                ThreatRating::of(monster, defence, Setting { distraction, ..setting }, &delay)?;
            let armoured = |monster: &Monster| {
                let Target { ac, ev, .. } = Target::equipped(monster);
                MonsterInput { ac: Some(ac), ev: Some(ev), ..MonsterInput::of(kind, &monster.spawn) }
            };
            Some(ThreatMelee {
                monster: armoured(monster),
                worst: armoured(&burst.monster),
                per_turn,
                worst_action: Encounter::new(&burst.monster, defence, burst.setting).heaviest(),
                worst_distance: burst.setting.assault.map_or(1, |situation| situation.distance),
                hexes,
                disabled,
                dangers,
                most: burst.damage.max(),
                kills: burst.damage.chance_at_least(hp),
                worst_case: describe(&burst),
            })
        };
        let threat = |(share, kind): (Option<f64>, &'static Kind)| {
            let monster = census
                .as_ref()
                .map_or_else(|| Monster::typical(release, kind), |census| census.monster(kind));
            Threat {
                name: &kind.name,
                share,
                other_weapons: monster.iter().flat_map(other_weapons).collect(),
                lasting_effects: monster.iter().flat_map(lasting_effects).collect(),
                melee: monster.and_then(|monster| melee(kind, &monster)),
            }
        };
        notes.push(match assault {
            _ if self.census => Caveat::CensusThreats,
            Some(_) => Caveat::PlaceLoners,
            None => Caveat::PlaceThreats,
        });
        let threats = effort.track(kinds.into_iter()).map(threat).collect();
        Ok(ThreatsAnswer {
            threats,
            corrosion: hardships.corrosion,
            census: census.map(|census| census.answer()).transpose()?,
            notes,
        })
    }
}
