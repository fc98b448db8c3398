//! Charts on a canvas, sharp at any pixel ratio.

use std::cell::Cell;

use plotters::prelude::IntoDrawingArea;
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
    FontTransform,
    text_anchor::{HPos, VPos},
};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, Node};

use crate::{
    memo::Memo,
    plot::{Chart, FINE, Figure, Frame, PlotArea, Raster, Rect},
};

thread_local! {
    /// One canvas for colour bars and one for cells, since making a canvas costs more than filling it.
    static SCRATCH: Memo<bool, Result<Node, JsValue>> = Memo::default();
}

type Drawn<T = ()> = Result<T, DrawingErrorKind<<CanvasBackend as DrawingBackend>::ErrorType>>;

pub fn draw(
    canvas: &HtmlCanvasElement,
    chart: &Chart,
    frame: &Frame,
    ratio: f64,
) -> Result<PlotArea, JsValue> {
    let pixels = |css: u32| (f64::from(css) * ratio).round() as u32;
    resize(canvas, pixels(frame.width), pixels(frame.height));
    let context = context_of(canvas)?;
    let scale = ratio / f64::from(FINE);
    context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0)?;
    context.set_line_join("round");
    context.set_image_smoothing_enabled(false);

    let inner = CanvasBackend::with_canvas_object(canvas.clone()).ok_or("no 2D context")?;
    let size = (frame.width * FINE as u32, frame.height * FINE as u32);
    let root =
        Scaled { inner, context: context.clone(), size, has_font: Cell::new(false) }.into_drawing_area();
    let paint = |_: &_, area, raster: &_| {
        stretch(canvas, &context, area, raster)
            .map_err(|_| plotters::prelude::DrawingAreaErrorKind::LayoutError)
    };
    Ok(Figure { root, frame, font_scale: 1.0, paint: &paint }.draw(chart).map_err(JsError::from)?)
}

/// Setting a size, even the same one, makes the browser allocate the pixels afresh.
fn resize(canvas: &HtmlCanvasElement, width: u32, height: u32) {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

fn context_of(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or("no 2D context")?.unchecked_into())
}

/// One image call, several times faster than a rectangle for each cell.
fn stretch(
    canvas: &HtmlCanvasElement,
    context: &CanvasRenderingContext2d,
    (xs, ys): Rect,
    raster: &Raster,
) -> Result<(), JsValue> {
    let scratch = SCRATCH.with(|kept| kept.get(raster.width == 1, || canvas.clone_node()));
    let scratch: &HtmlCanvasElement = (*scratch).as_ref()?.unchecked_ref();
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(raster.pixels.as_flattened()), raster.width as u32)?;
    resize(scratch, image.width(), image.height());
    context_of(scratch)?.put_image_data(&image, 0.0, 0.0)?;
    let (left, top) = (f64::from(xs.start), f64::from(ys.start));
    context.draw_image_with_html_canvas_element_and_dw_and_dh(
        scratch,
        left,
        top,
        xs.len() as f64,
        ys.len() as f64,
    )
}

/// The stock backend, but sized in our own units, and quicker with text.
struct Scaled {
    inner: CanvasBackend,
    context: CanvasRenderingContext2d,
    size: (u32, u32),
    /// Setting the font makes the browser update the page's styles, and a chart has only one.
    has_font: Cell<bool>,
}

impl Scaled {
    fn use_font(&self, style: &impl BackendTextStyle) {
        if !self.has_font.replace(true) {
            self.context.set_font(&format!("{}px {}", style.size(), style.family().as_str()));
        }
    }
}

// The trait's defaults draw pixel by pixel, so every method that is used is passed on.
impl DrawingBackend for Scaled {
    type ErrorType = <CanvasBackend as DrawingBackend>::ErrorType;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn estimate_text_size<S: BackendTextStyle>(&self, text: &str, style: &S) -> Drawn<(u32, u32)> {
        self.use_font(style);
        Ok((
            self.context.measure_text(text).map_or(0.0, |metrics| metrics.width()) as u32,
            style.size() as u32,
        ))
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, point: BackendCoord, colour: BackendColor) -> Drawn {
        self.inner.draw_pixel(point, colour)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.inner.draw_line(from, to, style)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        near: BackendCoord,
        far: BackendCoord,
        style: &S,
        fill: bool,
    ) -> Drawn {
        self.inner.draw_rect(near, far, style, fill)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        self.inner.draw_path(path, style)
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        outline: I,
        style: &S,
    ) -> Drawn {
        self.inner.fill_polygon(outline, style)
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        centre: BackendCoord,
        radius: u32,
        style: &S,
        fill: bool,
    ) -> Drawn {
        self.inner.draw_circle(centre, radius, style, fill)
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, (x, y): BackendCoord) -> Drawn {
        let (context, (red, green, blue)) = (&self.context, style.color().rgb);
        self.use_font(style);
        context.set_fill_style_str(&format!("rgb({red} {green} {blue})"));
        context.set_text_align(match style.anchor().h_pos {
            HPos::Left => "left",
            HPos::Center => "center",
            HPos::Right => "right",
        });
        context.set_text_baseline(match style.anchor().v_pos {
            VPos::Top => "top",
            VPos::Center => "middle",
            VPos::Bottom => "bottom",
        });
        // Neither call can fail on numbers that are whole.
        if matches!(style.transform(), FontTransform::Rotate270) {
            context.save();
            let _ = context
                .transform(0.0, -1.0, 1.0, 0.0, x.into(), y.into())
                .and(context.fill_text(text, 0.0, 0.0));
            context.restore();
        } else {
            let _ = context.fill_text(text, x.into(), y.into());
        }
        Ok(())
    }
}
