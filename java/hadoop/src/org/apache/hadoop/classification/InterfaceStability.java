package org.apache.hadoop.classification;

/** Marks that say how much a class may change. */
public class InterfaceStability {
    public @interface Stable {}

    public @interface Evolving {}

    public @interface Unstable {}
}
