package java.util;

import java.io.Serializable;

/** The empty and single-element sets and maps of Collections. */
final class Fixed {
    private Fixed() {}

    static final class SetOf<E> extends AbstractSet<E> implements Serializable {
        private final List<E> elements;

        SetOf(List<E> elements) {
            this.elements = elements;
        }

        public int size() {
            return elements.size();
        }

        public Iterator<E> iterator() {
            return elements.iterator();
        }
    }

    static final class MapOf<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Set<Map.Entry<K, V>> entries;

        MapOf(Set<Map.Entry<K, V>> entries) {
            this.entries = entries;
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return entries;
        }
    }
}
