//! From a heatmap's values to its colours.

use plotters::{coord::types::RangedCoordf64, prelude::Ranged};

use super::{Heat, Raster, Scale};

/// A heatmap's scale, fitted to its values.
pub struct Ramp {
    scale: Scale,
    low: f64,
    high: f64,
    colours: Vec<[u8; 4]>,
}

impl Ramp {
    pub fn of(heat: &Heat) -> Self {
        let values =
            heat.values.iter().flatten().flatten().filter(|&&value| heat.scale != Scale::Log || value > 0.0);
        let extent =
            || values.fold((f64::MAX, f64::MIN), |(low, high), &value| (low.min(value), high.max(value)));
        let (scale, low, high) = match (heat.scale, heat.range.unwrap_or_else(extent)) {
            (_, (low, high)) if low > high => (Scale::Linear, 0.0, 1.0),
            (Scale::Diverging, (low, high)) => {
                let reach = low.abs().max(high.abs()).max(1e-6);
                (Scale::Diverging, -reach, reach)
            }
            // A lone value is shown against zero, so that the bar holds nothing that the measure cannot be.
            (_, (low, high)) if high - low < 1e-9 && high.abs() < 1e-9 => (Scale::Linear, 0.0, 1.0),
            (_, (low, high)) if high - low < 1e-9 => (Scale::Linear, low.min(0.0), high.max(0.0)),
            // Too narrow a range would hold no round logarithmic tick.
            (Scale::Log, (low, high)) if high < 5.0 * low => (Scale::Linear, low, high),
            (scale, (low, high)) => (scale, low, high),
        };
        // Both stay readable with any kind of colour blindness.
        let gradient = if scale == Scale::Diverging { colorous::PURPLE_ORANGE } else { colorous::VIRIDIS };
        let steps = (0..256).map(|step| if heat.reversed { 255 - step } else { step });
        let colours =
            steps.map(|step| gradient.eval_rational(step, 256)).map(|c| [c.r, c.g, c.b, 255]).collect();
        Self { scale, low, high, colours }
    }

    /// From 0 at the bottom of the colour bar to 1 at its top.
    pub fn position(&self, value: f64) -> f64 {
        let position = match self.scale {
            Scale::Log => (value.max(self.low) / self.low).ln() / (self.high / self.low).ln(),
            _ => (value - self.low) / (self.high - self.low),
        };
        position.clamp(0.0, 1.0)
    }

    pub fn ticks(&self) -> Vec<f64> {
        if self.scale != Scale::Log {
            return RangedCoordf64::from(self.low..self.high).key_points(7);
        }
        let steps: &[f64] = if self.high / self.low > 500.0 { &[1.0] } else { &[1.0, 2.0, 5.0] };
        let decades = self.low.log10().floor() as i32..=self.high.log10().ceil() as i32;
        let round = decades.flat_map(|power| steps.iter().map(move |step| step * 10_f64.powi(power)));
        round.filter(|tick| (self.low * 0.999..=self.high * 1.001).contains(tick)).collect()
    }

    pub fn cells(&self, heat: &Heat) -> Raster {
        let colour = |x: usize, y: usize| match heat.values.get(x).and_then(|column| *column.get(y)?) {
            Some(value) => self.colours[(255.0 * self.position(value)).round() as usize],
            None => [0; 4],
        };
        let (width, height) = (heat.x.len(), heat.y.len());
        let pixels = (0..height).rev().flat_map(|y| (0..width).map(move |x| colour(x, y)));
        Raster { width, pixels: pixels.collect() }
    }

    pub fn bar(&self) -> Raster {
        Raster { width: 1, pixels: self.colours.iter().rev().step_by(3).copied().collect() }
    }
}
