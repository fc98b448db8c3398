//! The query `readiness`: how a character would fare in each floor's fights.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query, census,
    character_input::{self, CharacterInput, CurrentRules},
    group_input,
    limits::{self, within},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        actor::character::{Character, Sheet},
        advice::remedies,
        caveat::Caveat,
        encounter::{
            floor::{self, FloorFight, Outlook, Prospect, Rating, USUAL_START},
            group::{Ground, Start},
        },
        release::{Floor, Release, Source, Spell},
        terms::Hazard,
    },
    effort::Effort,
    order::Order,
    refusal::{Result, refuse},
};

const PLACES: limits::Limit = 1..=30;
const PARTS: limits::Limit = 1..=1000;

#[derive(Deserialize, Tsify)]
pub struct ReadinessQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    /// Each is one floor.
    places: Vec<String>,
    /// Those that the character knows. Each fight uses the best of them, if that beats the weapon.
    #[serde(default)]
    spells: Vec<String>,
    #[serde(default)]
    ground: Option<Ground>,
    #[serde(default)]
    distance: Option<i32>,
    /// Fights that are not to be solved again. They must be for the same character, spells, ground and distance.
    #[serde(default)]
    solved: Vec<Rating>,
    /// Solves only this part, from 0, of so many equal parts of the other fights. The likeliest dangers come first.
    #[serde(default)]
    part: Option<(i32, i32)>,
    #[serde(default)]
    with: Vec<ReadinessExtra>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ReadinessExtra {
    /// Adds each place's `rows`.
    Rows,
    /// Adds each place's `helps`, which takes about as long as solving it.
    Helps,
    /// Adds the fights that this query solved.
    Solved,
    /// Solves nothing, and answers from `solved` alone.
    NoSolving,
}

#[derive(Serialize, Tsify)]
pub struct ReadinessAnswer {
    places: Vec<PlaceReadiness>,
    ground: Ground,
    distance: i32,
    solved: Option<Vec<Rating>>,
    /// The number of fights that are still to be solved. Until it is 0, the figures are of the others alone.
    unsolved: usize,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct PlaceReadiness {
    place: &'static str,
    /// The number of fights that the character would be expected to lose there, never running.
    losses: f64,
    /// That, as a share of the floor's rated fights.
    share: f64,
    /// The same, if a vault's monsters come several at a time.
    crowded_share: f64,
    /// What to rank it by: `crowded_share` if it is understated, and otherwise `share`.
    risk: f64,
    /// Whether the real floor is so much worse that `share` is only a lower bound. The notes say why.
    understated: bool,
    /// What the place itself does to make its fights worse, which is not counted.
    hazard: Option<&'static str>,
    worst: Vec<FightRow>,
    /// Every fight and every kind, by falling `danger`.
    rows: Option<Vec<FightRow>>,
    helps: Option<Vec<Help>>,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct FightRow {
    name: String,
    monsters: Vec<MonsterInput>,
    source: Source,
    /// Of meeting it on the floor. For one monster, that is in company or alone.
    chance: f64,
    /// Expected on the floor; 0 for a crowd, and for a monster that only follows others or is sealed in.
    number: f64,
    /// Null if it cannot be rated, or has yet to be.
    rating: Option<Rating>,
    /// The chance of meeting it, times that of losing. It is above 0 for whatever is not known to be safe.
    danger: f64,
    losses: f64,
}

#[derive(Serialize, Tsify)]
pub struct Help {
    what: &'static str,
    /// The share that it would save of the losses in the worst fights.
    saves: f64,
}

/// The query, checked and looked up.
struct Plan {
    release: &'static Release,
    character: Character,
    spells: Vec<&'static Spell>,
    start: Start,
    floors: Vec<(&'static Floor, Vec<FloorFight>)>,
}

impl ReadinessQuery {
    fn wants(&self, extra: ReadinessExtra) -> bool {
        self.with.contains(&extra)
    }

    fn plan(&self) -> Result<Plan> {
        let release = self.rules.release();
        within("The number of places", self.places.len() as f64, PLACES)?;
        let character = self.character.resolve(release)?;
        limits::max_hp(&Sheet::of(&character))?;
        let with_fights = |place: &String| {
            let floor = release.floor(place)?;
            Ok((floor, floor::fights(release, floor, &release.census(floor)?)?))
        };
        Ok(Plan {
            release,
            character,
            spells: character_input::spells(release, &self.spells)?,
            start: group_input::start(self.ground, self.distance, USUAL_START)?,
            floors: self.places.iter().map(with_fights).collect::<Result<_>>()?,
        })
    }

    /// The stretch of so many unsolved fights that this query is to solve.
    fn stretch(&self, count: usize) -> Result<std::ops::Range<usize>> {
        let (part, parts) = self.part.unwrap_or((0, 1));
        if !PARTS.contains(&parts) || !(0..parts).contains(&part) {
            refuse!("part must be [i, n], with n from 1 to {} and i from 0 to n - 1.", PARTS.end());
        }
        let count = if self.wants(ReadinessExtra::NoSolving) { 0 } else { count };
        Ok(count * part as usize / parts as usize..count * (part as usize + 1) / parts as usize)
    }
}

impl Plan {
    fn row(&self, prospect: &Prospect) -> FightRow {
        let fight = prospect.fight;
        FightRow {
            name: fight.name.clone(),
            monsters: fight.members.iter().map(|usual| census::written(self.release, usual)).collect(),
            source: fight.source,
            chance: fight.meeting,
            number: fight.frequency.mean,
            rating: prospect.rating.cloned(),
            danger: prospect.danger(),
            losses: prospect.losses(),
        }
    }

    fn helps(&self, floor: &Floor, outlook: &Outlook, effort: &Effort) -> Result<Vec<Help>> {
        let character = self.character.clone().under(self.release.hardships_on(floor));
        let remedies = remedies(outlook, &Sheet::of(&character), &self.spells, self.start, effort)?;
        Ok(remedies.into_iter().map(|(what, saves)| Help { what, saves }).collect())
    }
}

impl Query for ReadinessQuery {
    type Answer = ReadinessAnswer;

    fn answer(self, effort: &Effort) -> Result<ReadinessAnswer> {
        let plan = self.plan()?;
        let sheet = Sheet::of(&plan.character);
        if sheet.max_hp() <= limits::USUAL_HP {
            effort.be_patient();
        }
        let mut known: Vec<&Rating> = self.solved.iter().collect();
        known.order_by(|a, b| a.key.cmp(&b.key));
        let find =
            |known: &[&Rating], key: &str| known.binary_search_by(|rating| rating.key.as_str().cmp(key)).ok();
        let fights = plan.floors.iter().flat_map(|(_, fights)| fights);
        let unsolved =
            floor::to_rate(plan.release, fights.filter(|fight| find(&known, &fight.key).is_none()));
        let stretch = &unsolved[self.stretch(unsolved.len())?];
        let solved = floor::rate_all(&plan.character, &plan.spells, plan.start, stretch, effort)?;
        known.extend(&solved);
        known.order_by(|a, b| a.key.cmp(&b.key));

        let place = |(floor, fights): &(&'static Floor, Vec<FloorFight>)| {
            let outlook = Outlook::new(fights, |key| find(&known, key).map(|at| known[at]));
            let hardships = plan.release.hardships_on(floor);
            let rows = || outlook.prospects.iter().map(|prospect| plan.row(prospect)).collect();
            Ok(PlaceReadiness {
                place: &floor.name,
                losses: outlook.losses(),
                share: outlook.share(),
                crowded_share: outlook.crowded_share(),
                risk: outlook.risk(),
                understated: outlook.is_understated(),
                hazard: hardships.hazard.and_then(Hazard::in_brief),
                worst: outlook.worst().into_iter().map(|prospect| plan.row(prospect)).collect(),
                rows: self.wants(ReadinessExtra::Rows).then(rows),
                helps: self
                    .wants(ReadinessExtra::Helps)
                    .then(|| plan.helps(floor, &outlook, effort))
                    .transpose()?,
                notes: outlook.caveats(hardships),
            })
        };
        let places = plan.floors.iter().map(place).collect::<Result<_>>()?;
        Ok(ReadinessAnswer {
            places,
            ground: plan.start.ground,
            distance: plan.start.distance,
            unsolved: unsolved.len() - stretch.len(),
            notes: [floor::caveats(&sheet, &plan.spells, plan.start), self.character.notes(&sheet)].concat(),
            solved: self.wants(ReadinessExtra::Solved).then_some(solved),
        })
    }
}
