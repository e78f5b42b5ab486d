package org.apache.hadoop.classification;

/** Marks that say whom a class is for. Code that was copied from Hadoop bears them. */
public class InterfaceAudience {
    public @interface Public {}

    public @interface LimitedPrivate {
        String[] value();
    }

    public @interface Private {}
}
