package org.apache.commons.collections;

import java.util.Collection;
import java.util.Collections;

/** Null-tolerant tests of collections. */
public class CollectionUtils {
    public static boolean isEmpty(Collection c) {
        return c == null || c.isEmpty();
    }

    public static boolean isNotEmpty(Collection c) {
        return !isEmpty(c);
    }

    public static boolean containsAny(Collection a, Collection b) {
        return !Collections.disjoint(a, b);
    }
}
