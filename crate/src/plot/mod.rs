//! Charts, generic over a plotters backend so that canvas and SVG share one drawing. Knows no game.

mod draw;
mod heat;

pub use draw::{FINE, Figure, Frame, Raster, Rect};

use plotters::style::RGBColor;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    #[serde(default)]
    pub heat: Option<Heat>,
    #[serde(default)]
    pub series: Vec<Series>,
    #[serde(default)]
    pub marks: Vec<Mark>,
}

#[derive(Deserialize, Tsify)]
pub struct Axis {
    pub label: String,
    pub min: f64,
    pub max: f64,
    pub unit: Unit,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Number,
    Whole,
    /// From 0 to 1, shown as a percentage.
    Share,
    /// A difference between two shares.
    Lead,
    /// Already a percentage.
    Percent,
    Times,
}

/// A value at each of some evenly spaced `x` and `y`.
#[derive(Deserialize, Tsify)]
pub struct Heat {
    pub label: String,
    pub unit: Unit,
    pub scale: Scale,
    /// The values at the ends of the colour bar; by default, the least and the greatest.
    #[serde(default)]
    pub range: Option<(f64, f64)>,
    /// Whether the greatest value is the darkest.
    #[serde(default)]
    pub reversed: bool,
    pub x: Vec<f64>,
    pub y: Vec<f64>,
    /// By x, then y.
    pub values: Vec<Vec<Option<f64>>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    Linear,
    Log,
    /// One hue below zero and another above it.
    Diverging,
}

#[derive(Deserialize, Tsify)]
pub struct Series {
    pub name: String,
    pub colour: Colour,
    pub stroke: Stroke,
    pub points: Vec<(f64, f64)>,
    /// The least and greatest y at each point, shaded.
    #[serde(default)]
    pub band: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Stroke {
    Line,
    Dashed,
    /// Holds each value until the next point.
    Steps,
    /// A histogram's outline, shaded beneath.
    Bars,
}

#[derive(Deserialize, Tsify)]
pub struct Mark {
    pub name: String,
    /// Its own value, written after its name, where the map beneath it may be drawn for another.
    #[serde(default)]
    pub figure: String,
    pub colour: Colour,
    pub x: f64,
    pub y: f64,
}

/// A place in the theme's palette, so that a build keeps its colour in both themes.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Colour(usize);

#[derive(Deserialize, Tsify)]
pub struct Theme {
    pub background: Hex,
    pub text: Hex,
    pub grid: Hex,
    pub palette: Vec<Hex>,
    pub font: String,
}

/// A colour as the number 0xRRGGBB.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Hex(u32);

/// Where the axes' ranges were drawn, in CSS pixels, so that a pointer can be mapped back.
#[derive(Serialize, Tsify)]
pub struct PlotArea {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Hex {
    fn rgb(self) -> RGBColor {
        let [_, red, green, blue] = self.0.to_be_bytes();
        RGBColor(red, green, blue)
    }
}

impl Theme {
    fn colour(&self, Colour(index): Colour) -> RGBColor {
        self.palette.get(index).unwrap_or(&self.text).rgb()
    }
}

impl Unit {
    /// A short label for a round value.
    fn tick(self, value: f64) -> String {
        let short = |value: f64| match value.abs() {
            1e9.. => format!("{}bn", round(value / 1e9)),
            1e6.. => format!("{}M", round(value / 1e6)),
            1e4.. => format!("{}k", round(value / 1e3)),
            _ => round(value).to_string(),
        };
        match self {
            Self::Whole if (value - value.round()).abs() > 1e-9 => String::new(),
            Self::Whole | Self::Number => short(value),
            Self::Share | Self::Lead => short(100.0 * value) + "%",
            Self::Percent => short(value) + "%",
            Self::Times => short(value) + "×",
        }
    }
}

/// Drops the dust that stepping by a tenth leaves, and the sign of zero.
fn round(value: f64) -> f64 {
    (value * 1e7).round() / 1e7 + 0.0
}
