//! What the page calls. The only module that knows a browser.

// wasm-bindgen hands over its arguments by value.
#![allow(clippy::needless_pass_by_value)]

mod canvas;
#[cfg(any(feature = "characters", feature = "metalstorm"))]
mod svg;

use js_sys::Function;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::{effort::Effort, query};

// Distributions are small and many, and this allocates them quicker than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const CAVEAT: &str = "/** A sentence on something that bears on a number. */\nexport type Caveat = string;";

/// The work that fits in part of a frame, in the unit of `Effort`.
const QUICK: f64 = 1.5e7;

/// Answers a JSON query with JSON, which is `{"error":"…"}` for a refusal.
/// `progress` is called with the share that is done and, by a search, with its best answer so far.
#[wasm_bindgen]
#[must_use]
pub fn answer(
    query: &str,
    #[wasm_bindgen(unchecked_optional_param_type = "(done: number, soFar?: string) => void")]
    progress: Option<Function>,
) -> String {
    let report = |done: f64, so_far: Option<&str>| {
        if let Some(progress) = &progress {
            // A listener that throws should not cost the caller its answer.
            let _ = progress.call2(&JsValue::NULL, &done.into(), &so_far.into());
        }
    };
    query::answer(query, &Effort::full(&report)).unwrap_or_else(|refusal| refusal.to_json())
}

/// As `answer`, but gives nothing where the work would outlast a frame.
#[wasm_bindgen(js_name = answerIfQuick)]
#[must_use]
pub fn answer_if_quick(query: &str) -> Option<String> {
    match query::answer(query, &Effort::up_to(QUICK, &|_, _| ())) {
        Ok(answer) => Some(answer),
        Err(refusal) => (!refusal.is_too_slow()).then(|| refusal.to_json()),
    }
}

/// Draws a chart on a canvas, which it sizes to `ratio` pixels for each CSS pixel.
///
/// # Errors
///
/// If the chart or the frame is malformed.
#[wasm_bindgen(unchecked_return_type = "PlotArea")]
pub fn draw(
    target: &HtmlCanvasElement,
    #[wasm_bindgen(unchecked_param_type = "Chart")] chart: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Frame")] frame: JsValue,
    ratio: f64,
) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&canvas::draw(target, &read(chart)?, &read(frame)?, ratio)?)?)
}

/// The same chart as an SVG document. The edition of the first load does without it.
///
/// # Errors
///
/// If the chart or the frame is malformed.
#[cfg(any(feature = "characters", feature = "metalstorm"))]
#[wasm_bindgen(js_name = drawSvg)]
pub fn draw_svg(
    #[wasm_bindgen(unchecked_param_type = "Chart")] chart: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Frame")] frame: JsValue,
) -> Result<String, JsValue> {
    Ok(svg::draw(&read(chart)?, &read(frame)?).map_err(JsError::from)?)
}

fn read<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}
