// Model 3.2 of Cheng (2018), vectorised over the pairs in which a citation was possible.
data {
  int<lower=1> cases;
  int<lower=1> dimensions;
  int<lower=1> pairs;
  array[pairs] int<lower=1, upper=cases> citing;
  array[pairs] int<lower=1, upper=cases> cited;
  array[pairs] int<lower=0, upper=1> cites;
}
parameters {
  real intercept;
  real<lower=0> position_scale;
  real<lower=0> citing_scale;
  real<lower=0> cited_scale;
  vector[cases] citing_effect;
  vector[cases] cited_effect;
  matrix[cases, dimensions] position;
}
model {
  intercept ~ normal(0, 10);
  position_scale ~ cauchy(0, 2.5);
  citing_scale ~ cauchy(0, 2.5);
  cited_scale ~ cauchy(0, 2.5);
  citing_effect ~ normal(0, citing_scale);
  cited_effect ~ normal(0, cited_scale);
  to_vector(position) ~ normal(0, position_scale);
  cites ~ bernoulli_logit(intercept + citing_effect[citing] + cited_effect[cited]
                          - rows_dot_self(position[citing] - position[cited]));
}
