//! How one character fares in a floor's fights, each met from full HP.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{FloorFight, Usual};
use crate::{
    dcss::{
        action::casting::Casting,
        actor::{
            Target,
            character::{Character, Sheet},
        },
        caveat::{Caveat, extend_unique},
        encounter::{
            group::{Fight, Foe, Ground, Player, Start},
            race::MpReserve,
        },
        release::{Release, Spell, SpellKind},
    },
    effort::Effort,
    memo::Memo,
    order::Order,
    refusal::Result,
};

/// A monster usually wakes, or comes round a corner, some way inside the player's sight.
pub const USUAL_START: Start = Start { ground: Ground::Open, distance: 5 };

/// A chance of losing below this is within the method's rounding.
const SAFE: f64 = 1e-4;

/// What a fight comes to. It can be kept, and handed to any floor that has a fight of the same key.
#[derive(Clone, Default, Deserialize, Serialize, Tsify)]
pub struct Rating {
    pub key: String,
    pub win: f64,
    /// The chance of dying or being banished, with the turns that hexes cost counted.
    pub lose: f64,
    /// That a hex or a sting disables the player at least once.
    pub disabled: f64,
    pub ends: bool,
    /// The spell that does better here than the weapon.
    #[serde(default)]
    pub spell: Option<String>,
    /// What is not counted, and can double the damage.
    #[serde(default)]
    pub dangers: Vec<String>,
}

pub struct Rater<'a> {
    player: Player<'a>,
    castings: Vec<Casting>,
    start: Start,
    /// By kind and base.
    foes: Memo<String, Result<Option<Rc<Foe>>>>,
}

impl<'a> Rater<'a> {
    pub fn new(sheet: &'a Sheet<'a>, spells: &[&'static Spell], start: Start) -> Result<Self> {
        let castings = Casting::counted(sheet, spells);
        Ok(Self { player: Player::new(sheet, 0.0)?, castings, start, foes: Memo::default() })
    }

    /// None if any of them cannot be rated.
    pub fn foes(&self, members: &[Usual], effort: &Effort) -> Result<Option<Vec<Rc<Foe>>>> {
        let make = |usual: &Usual| {
            let monster = usual.monster(self.player.sheet.character.release);
            let foe = |monster| {
                let target = Target::equipped(&monster);
                Foe::new(&self.player, monster, target, effort)
            };
            monster.map(foe).transpose()
        };
        members.iter().map(|usual| (*self.foes.get(usual.key(), || make(usual))).clone()).collect()
    }

    /// The player uses the weapon or the most promising spell, whichever loses less.
    pub fn rate(&self, key: &str, foes: &[Rc<Foe>], effort: &Effort) -> Result<Rating> {
        let armed = Fight::new(&self.player, foes, self.start);
        let rate = |fight: &Fight| -> Result<Rating> {
            let (odds, hp) = (fight.estimate(effort)?, self.player.max_hp);
            let lose = odds.loses_from_full_hp();
            Ok(Rating {
                key: key.to_owned(),
                win: odds.win(hp),
                lose: if lose < SAFE { 0.0 } else { lose },
                disabled: odds.disabled(hp, None),
                ends: odds.ends(),
                dangers: Vec::new(),
                spell: fight.spell().map(|spell| spell.name.clone()),
            })
        };
        let mut best: Option<Rating> = None;
        for fight in armed.promising_ways(&self.castings, MpReserve::full(self.player.sheet)) {
            let rating = rate(&fight)?;
            let is_safe = rating.lose == 0.0 && rating.ends;
            if best.as_ref().is_none_or(|best| rating.win - rating.lose > best.win - best.lose) {
                best = Some(rating);
            }
            if is_safe {
                break;
            }
        }
        Ok(Rating {
            dangers: armed.dangers().iter().map(Caveat::to_string).collect(),
            ..best.unwrap_or_default()
        })
    }
}

/// One fight for each key that can be rated. The likeliest dangers come first: those that are common, and hold most HP.
pub fn to_rate<'a>(
    release: &'static Release,
    fights: impl Iterator<Item = &'a FloorFight>,
) -> Vec<&'a FloorFight> {
    let mut fights: Vec<&FloorFight> = fights.collect();
    fights.order_by(|a, b| a.key.cmp(&b.key).then(b.meeting.total_cmp(&a.meeting)));
    fights.dedup_by(|a, b| a.key == b.key);
    let weighed = |fight: &'a FloorFight| {
        let hps = fight.members.iter().map(|usual| Some(Target::bare(&usual.monster(release)?).hp.mean()));
        Some((fight.meeting * hps.sum::<Option<f64>>()?.powi(2), fight))
    };
    let mut weighed: Vec<(f64, &FloorFight)> = fights.into_iter().filter_map(weighed).collect();
    weighed.order_by_falling(|&(weight, _)| weight);
    weighed.into_iter().map(|(_, fight)| fight).collect()
}

pub fn rate_all(
    character: &Character,
    spells: &[&'static Spell],
    start: Start,
    fights: &[&FloorFight],
    effort: &Effort,
) -> Result<Vec<Rating>> {
    let mut all_hardships = Vec::new();
    extend_unique(&mut all_hardships, fights.iter().map(|fight| fight.hardships));
    let mut ratings = Vec::new();
    for hardships in effort.track(all_hardships.into_iter()) {
        let character = character.clone().under(hardships);
        let sheet = Sheet::of(&character);
        let rater = Rater::new(&sheet, spells, start)?;
        for fight in effort.track(fights.iter()).filter(|fight| fight.hardships == hardships) {
            if let Some(foes) = rater.foes(&fight.members, effort)? {
                ratings.push(rater.rate(&fight.key, &foes, effort)?);
            }
        }
    }
    Ok(ratings)
}

/// Those that could help in a fight, and that no rating counts.
pub fn uncounted_spells(sheet: &Sheet, spells: &[&'static Spell]) -> Vec<&'static str> {
    let fights = |spell: &&Spell| !matches!(spell.kind, SpellKind::OnCaster | SpellKind::Movement);
    let castings = spells.iter().copied().filter(fights).map(|spell| Casting::of(sheet, spell));
    let uncounted = castings.filter(|casting| !casting.is_counted() || casting.needs_room());
    uncounted.map(|casting| casting.spell.name.as_str()).collect()
}

/// What bears on every rating.
pub fn caveats(sheet: &Sheet, spells: &[&'static Spell], Start { ground, distance }: Start) -> Vec<Caveat> {
    let uncounted = uncounted_spells(sheet, spells);
    Caveat::those([
        (true, Caveat::RanksPlaces { in_corridor: ground == Ground::Corridor, distance }),
        (!uncounted.is_empty(), Caveat::SpellsUncounted(uncounted)),
    ])
}
