//! The sweep and the statistics of a curve, against brute force.

mod common;

use common::{assert_close, Sample};
use rocrs_core::curve::locate::{Axis, Band};
use rocrs_core::curve::Curve;
use rocrs_core::data::class::{Direction, PerClass};
use rocrs_core::data::sample::Sample as Rows;
use rocrs_core::infer::delong;
use rocrs_core::infer::estimate::{Joint, Sharing};
use rocrs_core::layout::rates::Rates;
use rocrs_core::stat::area::{area, partial_area};
use rocrs_core::stat::optimum::{Goal, Rule};
use rocrs_core::sweep::ranking::Ranking;
use rocrs_core::sweep::Steps;

/// Each row's share of pairs in which the case is higher.
fn placements(PerClass { controls, cases }: PerClass<&[f64]>) -> PerClass<Vec<f64>> {
    let win =
        |control: f64, case: f64| f64::from(case > control) + f64::from(case == control) / 2.0;
    let of_control = |&x: &f64| mean(&cases.iter().map(|&y| win(x, y)).collect::<Vec<_>>());
    let of_case = |&y: &f64| mean(&controls.iter().map(|&x| win(x, y)).collect::<Vec<_>>());
    PerClass::new(
        controls.iter().map(of_control).collect(),
        cases.iter().map(of_case).collect(),
    )
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn variance(steps: &Steps) -> f64 {
    delong::of_curve(&steps.curve())
        .unwrap()
        .estimate
        .variance
        .total()
}

fn variance_of_mean(values: &[f64]) -> f64 {
    let (centre, n) = (mean(values), values.len() as f64);
    values
        .iter()
        .map(|value| (value - centre).powi(2))
        .sum::<f64>()
        / (n * (n - 1.0))
}

#[test]
fn the_sweep_counts_the_rows_up_to_each_distinct_score() {
    for (seed, most) in (0..35).zip([5, 300, 9_000, 20_000, 90_000].into_iter().cycle()) {
        let sample = Sample::new(seed, most);
        let (scores, classes) = sample.rows();
        let ranking = Ranking::new(&scores, Direction::CasesHigher).unwrap();
        let (ranked, order) = ranking.by_class(&classes).unwrap();
        let steps = sample.steps();
        let mut distinct = [sample.0.controls.clone(), sample.0.cases.clone()].concat();
        distinct.sort_by(f64::total_cmp);
        distinct.dedup();
        assert!(
            steps.scores == distinct && ranked.scores == distinct && ranked.below == steps.below,
            "seed {seed}"
        );

        for (class, order) in order.each() {
            let sorted: Vec<f64> = order.iter().map(|&row| scores[row as usize]).collect();
            assert!(
                sorted.windows(2).all(|pair| pair[0] <= pair[1]),
                "seed {seed}"
            );
            let up_to = |score: &f64| sorted.partition_point(|own| own <= score) as u32;
            assert!(distinct
                .iter()
                .map(up_to)
                .eq(steps.below[class][1..].iter().copied()));
        }
    }
}

#[test]
fn area_and_variance_are_those_of_the_placements() {
    for seed in 0..70 {
        let sample = Sample::new(seed, 60);
        let (steps, placements) = (sample.steps(), placements(sample.scores()));
        let expected = variance_of_mean(&placements.controls) + variance_of_mean(&placements.cases);
        assert_close(area(&steps.curve()), mean(&placements.cases));
        assert_close(variance(&steps), expected);

        let (scores, classes) = sample.rows();
        let markers = [Direction::CasesHigher, Direction::CasesLower]
            .map(|direction| Rows::new(&scores, direction, &classes));
        let areas = markers.map(|rows| delong::of_rows(rows, None).unwrap());
        let joint = Joint::new(areas.into(), &Sharing::All).unwrap();
        assert_close(joint.covariance(0, 0).unwrap().total(), expected);
        assert_close(joint.covariance(0, 1).unwrap().total(), -expected);
    }
}

#[test]
fn one_ranking_serves_rows_that_are_partly_of_both_classes() {
    for seed in 0..70 {
        let (scores, _) = Sample::new(seed, 30).rows();
        let masses = |row: usize| PerClass::new((row % 3) as f64, (row % 5) as f64 / 4.0);
        let (mut won, mut pairs) = (0.0, 0.0);
        for (i, x) in scores.iter().enumerate() {
            for (j, y) in scores.iter().enumerate() {
                let mass = masses(i).controls * masses(j).cases;
                won += mass * (f64::from(y > x) + f64::from(y == x) / 2.0);
                pairs += mass;
            }
        }
        let ranking = Ranking::new(&scores, Direction::CasesHigher).unwrap();
        assert_close(area(&ranking.tally(masses).unwrap().curve()), won / pairs);
    }
}

#[test]
fn partial_areas_add_up() {
    for seed in 0..70 {
        let steps = Sample::new(seed, 40).steps();
        for axis in [Axis::Specificity, Axis::Sensitivity] {
            let cuts = [0.0, 0.25, 0.26, 0.9, 1.0];
            let band = |ends: &[f64]| Band {
                axis,
                low: ends[0],
                high: ends[1],
            };
            let parts = cuts
                .windows(2)
                .map(|ends| partial_area(&steps.curve(), band(ends)));
            assert_close(parts.sum(), area(&steps.curve()));
        }
    }
}

#[test]
fn every_tied_optimum_is_found() {
    let rule = Rule {
        goal: Goal::Youden(1.0),
        bands: Vec::new(),
        min_precision: None,
        min_npv: None,
        prevalence: None,
    };
    for seed in 0..200 {
        let steps = Sample::new(seed, 12).steps();
        let (curve, totals) = (steps.curve(), steps.curve().totals());
        let gain = |point: usize| {
            let below = curve.below(point);
            below.controls * totals.cases + (totals.cases - below.cases) * totals.controls
        };
        let best = curve.points().map(gain).max().unwrap();
        let expected: Vec<usize> = curve
            .points()
            .filter(|&point| gain(point) == best)
            .collect();
        assert_eq!(rule.optima(&curve).unwrap(), expected);
    }
}

#[test]
fn pairs_beyond_two_to_the_53_are_counted() {
    let size = 3e13;
    let (sp, se) = ([0.0, 1.0 / 3.0, 1.0], [1.0, 2.0 / 3.0, 0.0]);
    let curve = Rates::<u64>::new(&sp, &se, PerClass::new(size, size), 1.0);
    assert!(curve.is_sound());
    assert_eq!(area(&curve), 0.5);
}

#[test]
fn threads_do_not_change_a_bit() {
    let sample = Sample::new(7, 200_000);
    let compute = || {
        let steps = sample.steps();
        variance(&steps).to_bits()
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(3)
        .build()
        .unwrap();
    assert_eq!(pool.install(compute), compute());
}
