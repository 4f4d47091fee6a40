"""Trains a tiny policy and value network with PyTorch: python train.py GAMES.hcpe3 [EPOCHS]"""

import sys

import librsshogi as rs
import torch  # type: ignore[import-not-found, unused-ignore]

WIDTH = 32


def main(path: str, epochs: int) -> None:
    nn, loss_of = torch.nn, torch.nn.functional
    torch.manual_seed(0)
    trunk = nn.Sequential(
        nn.Conv2d(62 + 57, WIDTH, 3, padding=1),
        nn.ReLU(),
        nn.Conv2d(WIDTH, WIDTH, 3, padding=1),
        nn.ReLU(),
    )
    policy_head = nn.Sequential(nn.Conv2d(WIDTH, 27, 1), nn.Flatten())
    value_head = nn.Sequential(nn.Flatten(), nn.Linear(WIDTH * 81, 1), nn.Flatten(0))
    optimizer = torch.optim.Adam(nn.ModuleList([trunk, policy_head, value_head]).parameters(), 2e-3)

    loader = rs.Dataset(path, dlshogi_filter=True, threads=2).dlshogi(128, seed=1, mirror=0.5)
    for epoch in range(epochs):
        losses = []
        for batch in loader:
            # The tensors share the arrays' memory.
            features1, features2, policy, _, results, values = map(torch.from_numpy, batch)
            hidden = trunk(torch.cat([features1, features2], dim=1))
            target = torch.lerp(results, values, 1 / 3)
            loss = loss_of.cross_entropy(policy_head(hidden), policy)
            loss = loss + loss_of.binary_cross_entropy_with_logits(value_head(hidden), target)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            losses.append(loss.item())
        print(f"epoch {epoch}: loss {sum(losses) / len(losses):.3f}")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) == 3 else 8)
