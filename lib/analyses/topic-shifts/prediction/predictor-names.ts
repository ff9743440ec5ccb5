export const PREDICTOR_NAMES = {
  default: "Default",
  paper: "The paper's model",
  sage: "SAGE: the model without interactions",
  svm: "TF-IDF support vector machine",
};

export type PredictorName = keyof typeof PREDICTOR_NAMES;
