//! What `native_view()` makes: a curve as its object holds it.

use rocrs_core::curve::Curve;
use rocrs_core::data::class::PerClass;
use rocrs_core::layout::rates::Rates;

use crate::r::{ensure, Outcome, Session, Value};

/// A curve in the count type that suits it.
pub enum View<'a> {
    Whole(Rates<'a, u64>),
    Weighted(Rates<'a, f64>),
}

/// Evaluates `$body` on the pool, with `$curve` bound to the curve inside a [`View`].
macro_rules! with_curve {
    ($r:expr, $view:expr, |$curve:ident| $body:expr) => {
        match &$view {
            $crate::types::view::View::Whole($curve) => {
                $r.run(rocrs_core::curve::Curve::steps($curve), || $body)
            }
            $crate::types::view::View::Weighted($curve) => {
                $r.run(rocrs_core::curve::Curve::steps($curve), || $body)
            }
        }
    };
}
pub(crate) use with_curve;

#[derive(Clone, Copy)]
enum Kind {
    Whole,
    Weighted,
    Smooth,
}

impl<'a> View<'a> {
    pub fn steps(&self) -> usize {
        match self {
            Self::Whole(curve) => curve.steps(),
            Self::Weighted(curve) => curve.steps(),
        }
    }

    pub fn read(r: &Session, list: Value<'a>) -> Outcome<Self> {
        let [sp, se, sizes, full, kind] =
            list.fields(["specificity", "sensitivity", "sizes", "full", "kind"])?;
        let (sp, se, full) = (sp.doubles()?, se.doubles()?, full.number()?);
        let sizes = sizes.doubles()?;
        ensure(!sp.is_empty() && sizes.len() == 2 && sizes.iter().all(|&size| size > 0.0))?;
        let sizes = PerClass::new(sizes[0], sizes[1]);
        let kinds = [
            ("whole", Kind::Whole),
            ("weighted", Kind::Weighted),
            ("smooth", Kind::Smooth),
        ];
        let view = match kind.choice(&kinds)? {
            Kind::Whole => Self::Whole(Rates::new(sp, se, sizes, full)),
            Kind::Weighted => Self::Weighted(Rates::new(sp, se, sizes, full)),
            Kind::Smooth => Self::Weighted(Rates::new(sp, se, sizes, full).smoothed()),
        };
        ensure(with_curve!(r, view, |rates| rates.is_sound())?)?;
        Ok(view)
    }
}
