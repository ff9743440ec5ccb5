// The robust method's own density, with every grade and scheme summed out. A unit is a possible
// pact, or a rating in none. Groups cross units, so their subsets are listed. It has no weights,
// zeros or self-ratings.
functions {
  real unit_density(array[] int members, real pact_rate, vector lone, vector in_pact,
                    vector in_group, array[] int group_of, array[] int is_on, vector group_odds) {
    real if_lone = 0;
    real if_pact = 0;
    for (r in members) {
      if (r == 0) continue;
      int g = group_of[r];
      if (g == 0 || is_on[g] == 0) {
        if_lone += lone[r];
        if_pact += in_pact[r];
      } else if (is_on[g] == 1) {
        if_lone += in_group[r];
        if_pact += in_group[r];
      } else {
        // A group of one rating is summed out here.
        if_lone += log_sum_exp(lone[r], log(group_odds[g]) + in_group[r]);
        if_pact += log_sum_exp(in_pact[r], log(group_odds[g]) + in_group[r]);
      }
    }
    return members[2] == 0 ? if_lone : log_mix(pact_rate, if_pact, if_lone);
  }
}
data {
  int firms;
  int ballots;
  int ratings;
  array[ratings] int ballot_of;
  array[ratings] int firm_of;
  vector[ratings] log_score;
  vector[ratings] extremity;
  array[ratings] int is_graded;
  real log_share_variance;
  real noise_degrees;
  real noise_squares;
  real rater_degrees;
  vector[4] grade_prior;
  vector[4] inflation;
  vector[4] extra_variance;
  vector[2] pact_prior;
  real pact_shift;
  real pact_variance;
  int groups;
  array[ratings] int group_of;
  vector[groups] group_shift;
  vector[groups] group_variance;
  vector[groups] group_odds;
  int subsets;
  array[subsets, groups] int is_on;
  vector[subsets] subset_log_odds;
  int units;
  int crossed_units;
  // Those that a group of several ratings crosses come first.
  array[units, 2] int unit;
}
parameters {
  sum_to_zero_vector[firms] log_share;
  vector[ballots] scale;
  real<lower=0> common_variance;
  vector<lower=0>[ballots] relative_variance;
  simplex[4] grade_rate;
  real<lower=0, upper=1> pact_rate;
}
model {
  log_share ~ normal(0, sqrt(log_share_variance));
  common_variance ~ inv_gamma(noise_degrees / 2, noise_squares / 2);
  relative_variance ~ inv_gamma(rater_degrees / 2, rater_degrees / 2);
  grade_rate ~ dirichlet(grade_prior);
  pact_rate ~ beta(pact_prior[1], pact_prior[2]);

  vector[ratings] error = log_score - log_share[firm_of] - scale[ballot_of];
  vector[ratings] noise = common_variance * relative_variance[ballot_of];
  vector[ratings] density = rep_vector(0, ratings);
  for (k in 1:4) {
    vector[ratings] v = inflation[k] * noise + extra_variance[k];
    vector[ratings] part = grade_rate[k] * exp(-0.5 * square(error) ./ v) .* inv_sqrt(v);
    density += k == 4 ? extremity .* part : part;
  }
  vector[ratings] lone = log(density);
  vector[ratings] in_pact
    = -0.5 * (square(error - pact_shift) ./ (noise + pact_variance) + log(noise + pact_variance));
  vector[ratings] in_group = rep_vector(0, ratings);
  for (r in 1:ratings) {
    if (!is_graded[r]) lone[r] = -0.5 * (square(error[r]) / noise[r] + log(noise[r]));
    int g = group_of[r];
    if (g == 0) continue;
    real v = noise[r] + group_variance[g];
    in_group[r] = -0.5 * (square(error[r] - group_shift[g]) / v + log(v));
  }
  vector[subsets] by_subset = subset_log_odds;
  for (s in 1:subsets) {
    for (u in 1:crossed_units) {
      by_subset[s] += unit_density(unit[u], pact_rate, lone, in_pact, in_group, group_of, is_on[s], group_odds);
    }
  }
  target += log_sum_exp(by_subset);
  for (u in (crossed_units + 1):units) {
    target += unit_density(unit[u], pact_rate, lone, in_pact, in_group, group_of, is_on[1], group_odds);
  }
}
generated quantities {
  vector[firms] share = softmax(log_share);
}
