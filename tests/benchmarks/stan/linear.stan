// The density of `linear`, written plainly: nothing is integrated out or measured from a fit.
data {
  int firms;
  int ballots;
  int ratings;
  array[ballots] int ballot_size;
  array[ratings] int rated;
  vector[ratings] score;
  vector[ballots] weight;
}
transformed data {
  real mean_score = sum(weight) / dot_product(weight, to_vector(ballot_size));
}
parameters {
  simplex[firms] share;
  real<lower=0> noise;
  vector<lower=0>[firms] firm_variance;
}
model {
  int first = 1;
  noise ~ lognormal(log(0.25), 1);
  firm_variance ~ scaled_inv_chi_square(4, mean_score * hypot(noise, 0.01));
  for (b in 1:ballots) {
    array[ballot_size[b]] int own = segment(rated, first, ballot_size[b]);
    target += weight[b] * normal_lpdf(segment(score, first, ballot_size[b]) |
      share[own] / sum(share[own]), sqrt(firm_variance[own]));
    first += ballot_size[b];
  }
}
