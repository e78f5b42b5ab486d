package java.util;

/** The keys of a navigable map, as a live set. */
class TreeKeys<E> extends AbstractSet<E> implements NavigableSet<E> {
    NavigableMap<E, Object> map;

    TreeKeys(NavigableMap<E, Object> map) {
        this.map = map;
    }

    /** Wraps a range of the map in a set of this kind. */
    NavigableSet<E> view(NavigableMap<E, Object> range) {
        return new TreeKeys<E>(range);
    }

    public Iterator<E> iterator() {
        return new MapViews.Parts<E>(map.entrySet().iterator(), true);
    }

    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object o) {
        return map.containsKey(o);
    }

    public boolean remove(Object o) {
        boolean present = map.containsKey(o);
        if (present) {
            map.remove(o);
        }
        return present;
    }

    public void clear() {
        map.clear();
    }

    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    public E first() {
        return map.firstKey();
    }

    public E last() {
        return map.lastKey();
    }

    public E lower(E e) {
        return map.lowerKey(e);
    }

    public E floor(E e) {
        return map.floorKey(e);
    }

    public E ceiling(E e) {
        return map.ceilingKey(e);
    }

    public E higher(E e) {
        return map.higherKey(e);
    }

    public E pollFirst() {
        return isEmpty() ? null : map.pollFirstEntry().getKey();
    }

    public E pollLast() {
        return isEmpty() ? null : map.pollLastEntry().getKey();
    }

    public NavigableSet<E> descendingSet() {
        return view(map.descendingMap());
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return view(map.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return view(map.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return view(map.tailMap(from, inclusive));
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }
}
