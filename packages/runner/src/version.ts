/** The version of Rulewright. A test holds it equal to that of the package. */
export const VERSION = '0.1.0';
