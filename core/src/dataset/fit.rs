//! The coefficient `a` for which `1 / (1 + exp(-score / a))` best predicts the results, by least squares.

use crate::training::targets::CERTAIN;

/// The range that is searched.
const COEFFICIENTS: [f64; 2] = [1.0, 1e6];

/// For each score: how many positions had it, and the sum of their results.
#[derive(Clone, Debug, Default)]
pub struct Fit(Vec<[f64; 2]>);

impl Fit {
    /// A mate score says nothing of the curve.
    pub fn add(&mut self, score: i32, result: f32) {
        if score.unsigned_abs() < CERTAIN as u32 {
            self.0.resize(2 * CERTAIN as usize, [0.0; 2]);
            let [count, sum] = &mut self.0[(score + CERTAIN) as usize];
            (*count, *sum) = (*count + 1.0, *sum + f64::from(result));
        }
    }

    /// None if the scores do not go with the results, or decide them all.
    pub fn coefficient(&self) -> Option<f64> {
        let bins = self.0.iter().zip(-CERTAIN..).filter(|([count, _], _)| *count > 0.0);
        let bins: Vec<_> =
            bins.map(|(&[count, sum], score)| (f64::from(score), count, sum)).collect();
        let terms = |a: f64| {
            bins.iter().map(move |&(score, count, sum)| {
                (1.0 / (1.0 + (-score / a).exp()), score, count, sum)
            })
        };
        // The squared error, less what does not depend on `a`, and whether it falls as `a` grows.
        let error = |a| {
            terms(a).map(|(value, _, count, sum)| value * (count * value - 2.0 * sum)).sum::<f64>()
        };
        let falls = |a| {
            let slope = |(value, score, count, sum): (f64, f64, f64, f64)| {
                (count * value - sum) * value * (1.0 - value) * score
            };
            terms(a).map(slope).sum::<f64>() > 0.0
        };
        let steps = std::iter::successors(Some(COEFFICIENTS[0]), |a| Some(a * 1.25));
        let steps: Vec<_> =
            steps.take_while(|&a| a < COEFFICIENTS[1]).map(|a| (a, error(a))).collect();
        let least = (0..steps.len()).min_by(|&a, &b| steps[a].1.total_cmp(&steps[b].1))?;
        if least == 0 || steps[0].1 - steps[least].1 < 1e-9 {
            return None;
        }
        let (mut low, mut high) = (steps[least - 1].0, steps.get(least + 1)?.0);
        for _ in 0..48 {
            let middle = low.midpoint(high);
            *(if falls(middle) { &mut low } else { &mut high }) = middle;
        }
        Some(low)
    }
}
