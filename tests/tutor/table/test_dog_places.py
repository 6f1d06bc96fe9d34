import math
from itertools import combinations

import pytest

from robin_hound.templates.faces.ring import Ring
from robin_hound.tutor.table.dog_places import dog_boxes


@pytest.mark.parametrize("tiles", [5, 9, 21])
def test_dogs_that_share_a_tile_stand_on_it_and_show_their_heads(tiles):
    ring = Ring(tiles)
    for tile in range(tiles):
        for dogs in range(1, 6):
            boxes = dog_boxes(ring, tile, dogs)
            assert len(boxes) == dogs and boxes[0].width >= 22
            for box in boxes:
                for x, y in ((box.centre[0], box.bottom - 0.05 * box.height), box.centre):
                    assert round(math.atan2(x, -y) / math.tau * tiles) % tiles == tile
                    assert ring.inner_radius < math.hypot(x, y) < ring.outer_radius
            for behind, in_front in combinations(boxes, 2):
                is_beside = abs(behind.x - in_front.x) >= 0.9 * behind.width
                assert is_beside or in_front.y >= behind.y + behind.height / 2
