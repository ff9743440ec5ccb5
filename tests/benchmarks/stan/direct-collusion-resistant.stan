// The model of Cheng's section 2.4.3 as the text gives it, with his priors: the speed baseline.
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
  // Each ballot's block of rows is the text's Q: log ratios to the last firm that it rates.
  matrix[ratings, firms] contrast = rep_matrix(0, ratings, firms);
  vector[ratings] log_ratio;
  array[ballots] int first;
  for (b in 1:ballots) {
    first[b] = 1 + sum(ballot_size[1:(b - 1)]);
    int last = first[b] + ballot_size[b] - 1;
    for (r in first[b]:last) {
      contrast[r, rated[r]] += 1;
      contrast[r, rated[last]] -= 1;
      log_ratio[r] = log(score[r] / score[last]);
    }
  }
}
parameters {
  vector[firms - 1] log_ratio_to_last;
  cholesky_factor_corr[firms - 1] correlation_root;
  vector<lower=0, upper=1>[firms - 1] firm_noise;
  vector<lower=0>[ballots] rater_noise;
  real<lower=0> rater_spread;
}
model {
  matrix[firms - 1, firms - 1] covariance
    = multiply_lower_tri_self_transpose(diag_pre_multiply(firm_noise, correlation_root));
  log_ratio_to_last ~ normal(0, 5);
  correlation_root ~ lkj_corr_cholesky(4);
  firm_noise ~ cauchy(0, 2.5);
  rater_noise ~ normal(0, rater_spread);
  for (b in 1:ballots) {
    int ratios = ballot_size[b] - 1;
    matrix[ratios, firms - 1] q = block(contrast, first[b], 1, ratios, firms - 1);
    target += weight[b] * multi_normal_lpdf(segment(log_ratio, first[b], ratios) |
      q * log_ratio_to_last, square(rater_noise[b]) * quad_form_sym(covariance, q'));
  }
}
generated quantities {
  vector[firms] share = softmax(append_row(log_ratio_to_last, 0));
}
