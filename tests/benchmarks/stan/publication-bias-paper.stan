// Cheng's equation 1.3 as the text gives it, with his priors: the speed baseline.
data {
  int cases;
  int lists; // The last is the official reporter.
  int levels;
  int cells;
  array[cells] int cell_case;
  array[cells] int cell_list;
  array[cells] int cell_level;
  vector[cells] outcome;
  vector[cells] unpublished;
  array[cells] int listed;
}
parameters {
  real bias;
  vector[cases] case_effect;
  vector[lists] list_effect;
  vector[levels] level_effect;
  vector[lists - 1] dependence;
  vector<lower=0>[3] spread;
}
model {
  spread ~ cauchy(0, 5);
  bias ~ normal(0, 100);
  list_effect ~ normal(0, 100);
  case_effect ~ normal(0, spread[1]);
  level_effect ~ normal(0, spread[2]);
  dependence ~ normal(0, spread[3]);
  listed ~ bernoulli_logit(bias * outcome + case_effect[cell_case] + list_effect[cell_list]
    + level_effect[cell_level] + append_row(dependence, 0)[cell_list] .* unpublished);
}
