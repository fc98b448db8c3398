//! What a whole floor holds in store for one character.

use super::{FloorFight, Rating};
use crate::{
    dcss::{
        caveat::Caveat,
        release::{Hardships, Source},
    },
    order::Order,
};

/// How many fights are named as a floor's worst, at most, and the share of its losses that is enough.
const MOST_WORST: usize = 8;
const MOST_OF_LOSSES: f64 = 0.8;

/// With more than this share of its fights in vaults, or with grave dangers that are not counted, a floor is worse than its figures.
const MOST_DOUBTFUL: f64 = 0.5;

/// What is not known to be safe is ranked as if it won at least this often: a fight with no known end, and one with a
/// grave danger that is not counted.
const LEAST_UNKNOWN_LOSS: f64 = 0.01;
const LEAST_DOUBTFUL_LOSS: f64 = 0.0002;

pub struct Prospect<'a> {
    pub fight: &'a FloorFight,
    /// None if it cannot be rated, or has yet to be.
    pub rating: Option<&'a Rating>,
}

impl Prospect<'_> {
    fn lose(&self) -> f64 {
        self.rating.map_or(0.0, |rating| rating.lose)
    }

    /// The number of these fights that the character is expected to lose on the floor.
    pub fn losses(&self) -> f64 {
        self.fight.frequency.mean * self.lose()
    }

    /// The chance of meeting it, times that of losing. What is sealed in is met only by choice.
    pub fn danger(&self) -> f64 {
        let is_sealed = self.fight.source == Source::Sealed;
        let lose = self.lose().max(match self.rating {
            None | Some(Rating { ends: false, .. }) => LEAST_UNKNOWN_LOSS,
            Some(Rating { dangers, .. }) if !dangers.is_empty() => LEAST_DOUBTFUL_LOSS,
            Some(_) => 0.0,
        });
        lose * if is_sealed { self.fight.frequency.chance } else { self.fight.meeting }
    }
}

pub struct Outlook<'a> {
    /// By falling danger.
    pub prospects: Vec<Prospect<'a>>,
}

impl<'a> Outlook<'a> {
    pub fn new(fights: &'a [FloorFight], rating: impl Fn(&str) -> Option<&'a Rating>) -> Self {
        let mut prospects: Vec<Prospect> =
            fights.iter().map(|fight| Prospect { fight, rating: rating(&fight.key) }).collect();
        prospects.order_by(|a, b| b.danger().total_cmp(&a.danger()).then(b.lose().total_cmp(&a.lose())));
        Self { prospects }
    }

    pub fn losses(&self) -> f64 {
        self.prospects.iter().fold(0.0, |sum, prospect| sum + prospect.losses())
    }

    /// The expected number of the floor's fights that pass a test.
    fn number(&self, test: impl Fn(&Prospect) -> bool) -> f64 {
        let passing = self.prospects.iter().filter(|prospect| test(prospect));
        passing.fold(0.0, |sum, prospect| sum + prospect.fight.frequency.mean)
    }

    fn rated(&self) -> f64 {
        self.number(|prospect| prospect.rating.is_some()).max(f64::MIN_POSITIVE)
    }

    /// The losses, as a share of the fights that are rated.
    pub fn share(&self) -> f64 {
        self.losses() / self.rated()
    }

    /// The same, if vaults' monsters come in crowds.
    pub fn crowded_share(&self) -> f64 {
        let more = |crowd: &Prospect| {
            let (number, key) = crowd.fight.instead_of.as_ref()?;
            let alone = self.prospects.iter().find(|alone| alone.fight.key == *key)?;
            Some(number * (crowd.lose() - alone.lose()).max(0.0))
        };
        self.share() + self.prospects.iter().filter_map(more).sum::<f64>() / self.rated()
    }

    /// The shares of the fights that are in vaults, and that hold a grave danger which is not counted.
    fn doubtful_shares(&self) -> [f64; 2] {
        let is_grave = |prospect: &Prospect| prospect.rating.is_some_and(|rating| !rating.dangers.is_empty());
        [self.number(|prospect| prospect.fight.source == Source::Vault), self.number(is_grave)]
            .map(|number| number / self.number(|_| true))
    }

    /// Whether the real floor is so much worse that its share is only a lower bound.
    pub fn is_understated(&self) -> bool {
        self.doubtful_shares().iter().any(|&share| share > MOST_DOUBTFUL)
    }

    /// What floors are ranked by. One that is mostly vaults, such as the Tomb, would otherwise pass for safe.
    pub fn risk(&self) -> f64 {
        if self.is_understated() { self.crowded_share() } else { self.share() }
    }

    pub fn caveats(&self, hardships: Hardships) -> Vec<Caveat> {
        let percent = |share: f64| (100.0 * share).round() as i32;
        let unrated =
            self.number(|prospect| prospect.fight.members.iter().any(|usual| !usual.kind.is_known()));
        let ([in_vaults, grave], unrated) =
            (self.doubtful_shares().map(percent), percent(unrated / self.number(|_| true)));
        let of_fights = Caveat::those([
            (in_vaults > 0, Caveat::CrowdedVaults { percent: in_vaults }),
            (grave > 0, Caveat::GraveFights { percent: grave }),
            (unrated > 0, Caveat::UnratedFights { percent: unrated }),
        ]);
        [hardships.caveats(true), of_fights].concat()
    }

    /// The few fights that give most of the losses, from the worst.
    pub fn worst(&self) -> Vec<&Prospect<'a>> {
        let mut worst: Vec<&Prospect> =
            self.prospects.iter().filter(|prospect| prospect.losses() > 0.0).collect();
        worst.order_by_falling(|prospect| prospect.losses());
        let mut wanted = MOST_OF_LOSSES * self.losses();
        worst.truncate(MOST_WORST);
        worst.retain(|prospect| {
            let is_needed = wanted > 0.0;
            wanted -= prospect.losses();
            is_needed
        });
        worst
    }
}
