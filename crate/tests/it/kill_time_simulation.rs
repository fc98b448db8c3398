//! Timed MetalStorm fights, played one by one from the rules. It shares no code with the engine.

use serde_json::Value;

/// A seeded generator (wyrand).
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, sides: i64) -> i64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        let bits = (product >> 64) as u64 ^ product as u64;
        (((bits >> 32) * sides as u64) >> 32) as i64
    }

    fn percent(&mut self, chance: i64) -> bool {
        chance > 0 && self.below(100) < chance
    }
}

/// The seconds that each of `count` fights takes, for a `kill_time` query under the posted reading.
pub fn fights(query: &Value, count: usize) -> Vec<f64> {
    let field = |name: &str, default: i64| query[name].as_i64().unwrap_or(default);
    let (kind, extra_players) = (query["kind"].as_str().unwrap_or("monster"), field("players", 1) - 1);
    let (base_divisor, wound_divisor, bonus) = match kind {
        "boss" => (8, 4, 60 * extra_players),
        "player" | "hireling" => (6, 2, 0),
        _ => (4, 1, 60 * extra_players),
    };
    let range = if query["missile"] == true { 2 } else { 1 };
    let per_divisor = 1.0 / (base_divisor * range).max(base_divisor * range * bonus / 100) as f64;
    let full_life = (field("life", 0) * (100 + bonus) / 100) as f64;
    let (hit, crush, curse) =
        (field("hit_percent", 0), field("crushing_percent", 0), field("curse_percent", 0));
    let wounds = if query["bleeds"] == false { 0 } else { field("wounds_percent", 0) };
    let (min, max, kept) = (field("min", 0), field("max", 0), 100 - field("resist_percent", 0));
    let (frames, factor) = (field("frames_per_swing", 25), field("wound_factor_percent", 100) as f64 / 100.0);

    let mut dice = Dice(2008);
    let mut fight = || {
        let (mut life, mut now, mut stone_ends, mut wound_ends, mut bleeding) = (full_life, 0, 0, 0, 0.0);
        loop {
            let bled = bleeding * (wound_ends - now).clamp(0, frames) as f64;
            if bled >= life {
                return now as f64 + life / bleeding;
            }
            life -= bled;
            now += frames;
            if now >= stone_ends && !dice.percent(hit) {
                continue;
            }
            if dice.percent(crush) {
                life -= ((life * per_divisor + 1e-9) as i64 * kept / 100) as f64;
            }
            let damage = (min + dice.below(max - min + 1)) * kept / 100;
            life -= damage as f64;
            if life <= 1e-9 {
                return now as f64;
            }
            if now >= wound_ends && dice.percent(wounds) {
                let lasts = 125 + dice.below(126);
                (wound_ends, bleeding) =
                    (now + lasts, (damage / wound_divisor / range) as f64 * factor / lasts as f64);
            }
            if now >= stone_ends && dice.percent(curse) {
                stone_ends = now + 25 + dice.below(26);
            }
        }
    };
    (0..count).map(|_| fight() / 25.0).collect()
}
