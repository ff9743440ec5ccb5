// The density of `compositional` and `collusion-resistant`, written plainly with the text's Q.
data {
  int firms;
  int ballots;
  int ratings;
  array[ballots] int ballot_size;
  array[ratings] int rated;
  vector[ratings] score;
  vector[ballots] weight;
  int unequal_raters;
}
transformed data {
  int correlated = firms <= 30;
}
parameters {
  simplex[firms] share;
  real<lower=0> noise;
  vector[firms] deviation;
  cholesky_factor_corr[correlated ? firms : 1] correlation_root;
}
model {
  int first = 1;
  vector[firms] firm_noise = noise * exp(0.4 * (deviation - mean(deviation)));
  matrix[firms, firms] correlation = correlated
    ? add_diag(0.9 * multiply_lower_tri_self_transpose(correlation_root), 0.1)
    : identity_matrix(firms);
  matrix[firms, firms] covariance = add_diag(quad_form_diag(correlation, firm_noise), square(0.01));
  noise ~ lognormal(log(0.25), 1);
  deviation ~ std_normal();
  correlation_root ~ lkj_corr_cholesky(4);
  for (b in 1:ballots) {
    int ratios = ballot_size[b] - 1;
    array[ratios + 1] int own = segment(rated, first, ratios + 1);
    matrix[ratios, ratios + 1] q = append_col(identity_matrix(ratios), rep_vector(-1, ratios));
    vector[ratios] observed = q * log(segment(score, first, ratios + 1));
    matrix[ratios, ratios] scatter = quad_form_sym(covariance[own, own], q');
    target += weight[b] * (unequal_raters
      ? multi_student_t_lpdf(observed | 4, q * log(share[own]), scatter)
      : multi_normal_lpdf(observed | q * log(share[own]), scatter));
    first += ratios + 1;
  }
}
